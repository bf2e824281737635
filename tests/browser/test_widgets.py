"""Quizzes, explorable figures and terms, as a reader uses them."""

import pytest
from playwright.sync_api import expect
from support import LESSONS

LESSON = "karusellen/knn/"


def test_a_quiz_explains_every_option(page, site_url):
    page.goto(site_url + LESSON)
    quiz = page.locator("fieldset.quiz").first
    feedback = quiz.get_by_role("status")
    quiz.get_by_role("button", name="Svar").click()
    expect(feedback).to_have_text("Velg et svar først.")

    states = []
    quiz.get_by_role("radio").first.focus()
    page.keyboard.press("Space")
    for explanation in quiz.locator("dd").all_text_contents():
        expect(feedback).to_be_empty()
        page.keyboard.press("Enter")
        expect(feedback).to_have_text(explanation)
        states.append((quiz.get_attribute("data-state"), explanation.startswith("Riktig.")))
        page.keyboard.press("ArrowDown")
    assert sorted(states) == [("failed", False)] * (len(states) - 1) + [("passed", True)]


@pytest.mark.parametrize("address", LESSONS)
def test_every_control_changes_its_figure_and_moves_nothing(page, site_url, address):
    page.set_viewport_size({"width": 375, "height": 700})
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(site_url + address)
    assert not [url for url in fetched if url.endswith(".json")]

    for figure in page.locator("figure.explorer").all():
        height = figure.bounding_box()["height"]
        for control in figure.locator("[type=range], :checked").all():
            at_end = control.evaluate("c => c.value === c.max")
            for key in ["Home", "End"] if at_end else ["End", "Home"]:
                before = figure.locator(".explorer-view").inner_html()
                control.press(key if control.get_attribute("max") else "ArrowRight")
                view = figure.locator(".explorer-view")
                expect(view).not_to_have_js_property("innerHTML", before)
                expect(figure.get_by_role("status")).not_to_be_empty()
                assert figure.bounding_box()["height"] == pytest.approx(height, abs=1)
    assert not [url for url in fetched if "pyodide" in url]


def test_a_slider_follows_a_finger_and_survives_a_failed_download(browser, site_url):
    with browser.new_context(has_touch=True, viewport={"width": 375, "height": 700}) as context:
        page = context.new_page()
        page.goto(site_url + LESSON)
        figure = page.locator("figure.explorer").first
        slider, caption = figure.get_by_role("slider"), figure.get_by_role("status")
        page.route("**/*.json", lambda route: route.abort())
        slider.tap(position={"x": 290, "y": 18})
        expect(caption).to_contain_text("Fikk ikke hentet")
        page.unroute("**/*.json")
        slider.tap(position={"x": 3, "y": 18})
        expect(slider).to_have_attribute("aria-valuetext", "1")
        expect(caption).to_contain_text("k = 1")


def test_without_scripts_the_answers_and_one_frame_can_be_read(browser, site_url):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(site_url + LESSON)
        quiz, figure = page.locator("fieldset.quiz").first, page.locator("figure.explorer").first
        quiz.locator("summary").click()
        expect(quiz.locator("dd").first).to_be_visible()
        expect(figure.locator("img")).to_be_visible()
        expect(figure.locator("figcaption")).to_contain_text("k =")
        expect(figure.locator("input")).to_be_hidden()
