"""The one error that authors see."""


class BuildError(Exception):
    """Something an author must mend. The message names the cause."""


class PageError(BuildError):
    """A fault at a known place in a page, such as "docs/index.md:12"."""

    def __init__(self, place: str, message: str) -> None:
        super().__init__(f"{place}: {message}")
