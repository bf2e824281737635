// Finds and ranks the sections in assets/search.json. It knows Norwegian words, but not the page.

const WORD = /([\p{L}\p{N}_]+)/u;
const wordsIn = (text) => text.normalize().toLowerCase().match(new RegExp(WORD, "gu")) ?? [];
const pairsIn = (words) => words.slice(1).map((word, i) => `${words[i]} ${word}`);

// Left out of a question such as «hva er en modell».
const SMALL_WORDS = new Set(
  `hva hvem hvor hvordan hvorfor hvilken når er betyr kan skal jeg du vi man
   en ei et den det de og eller i på av for til med om som å`.split(/\s+/),
);

// What a match is worth, beside the word exactly as it was typed.
const INFLECTED = 0.85;
const SYNONYM = 0.85;
const PART = 0.4;

// Endings that only come off a long stem would otherwise join «fart» with «far».
const ENDINGS = [
  [3, "a e en ene ens enes er ers es et ets".split(" ")],
  [4, "s t te ne ere est este ing ingen inger ingene ning".split(" ")],
];

/** Every stem that the word could have. Two words are forms of one when they share a stem. */
function stemsOf(word) {
  const regular = word.replace(/(trær(ne)?|treet)s?$/, "tre");
  const stems = [regular];
  for (const [shortest, endings] of ENDINGS) {
    for (const ending of endings) {
      if (regular.endsWith(ending) && regular.length - ending.length >= shortest) {
        stems.push(regular.slice(0, -ending.length));
      }
    }
  }
  // Some stems change when they are inflected: terskel, terskler; sum, summen.
  return stems.map((stem) => stem.replace(/(?<=.{4})e([lr])$/, "$1").replace(/([ms])\1$/, "$1"));
}

const sameWord = (a, b) => a[0] === b[0] && stemsOf(a).some((stem) => stemsOf(b).includes(stem));

/** Keeps the higher of the section's scores. */
function raise(scores, section, score) {
  scores.set(section, Math.max(scores.get(section) ?? 0, score));
}

/** The sections that are in every one of the maps, with their scores added. */
function inAll([first, ...others]) {
  const shared = [...first.keys()].filter((section) => others.every((map) => map.has(section)));
  const total = (section) =>
    others.reduce((sum, map) => sum + map.get(section), first.get(section));
  return new Map(shared.map((section) => [section, total(section)]));
}

/** Drops small words unless they are all there is, and keeps the longest of a long paste. */
function mostTelling(ideas) {
  const telling = ideas.filter(({ words, term }) => term || !SMALL_WORDS.has(words[0]));
  const length = ({ words }) => words.join("").length;
  return (telling.length ? telling : ideas).sort((a, b) => length(b) - length(a)).slice(0, 8);
}

export class SearchIndex {
  #sections;
  #synonyms;
  /** word → { stems, weights: section → how much the section is about the word } */
  #words = new Map();
  #stems;

  constructor({ sections, terms }) {
    this.#sections = sections;
    for (const section of sections) this.#add(section);
    this.#stems = new Set([...this.#words.values()].flatMap(({ stems }) => stems));
    this.#synonyms = terms
      .flatMap(({ names, taught }) =>
        names.map((name) => ({ words: wordsIn(name), term: wordsIn(names[0]), taught })),
      )
      .sort((a, b) => b.words.length - a.words.length);
  }

  #add(section) {
    const counts = new Map();
    for (const [text, worth] of [
      [section.text, 1],
      [section.code, 0.5],
      [section.page, 0.3],
    ]) {
      for (const word of wordsIn(text)) counts.set(word, (counts.get(word) ?? 0) + worth);
    }
    const title = wordsIn(section.title);
    // A page's opening comes before its parts, and a listing after the lesson that explains it.
    const listing = section.code.length > 5 * section.text.length;
    const standing = section.title === section.page ? 1.2 : listing ? 0.7 : 1;
    for (const word of new Set([...counts.keys(), ...title])) {
      const count = counts.get(word) ?? 0;
      // Repeating a word helps less and less. Having it in a short heading helps most.
      const weight = count / (count + 2) + (title.includes(word) ? 0.6 + 0.8 / title.length : 0);
      if (!this.#words.has(word))
        this.#words.set(word, { stems: stemsOf(word), weights: new Map() });
      this.#words.get(word).weights.set(section, weight * standing);
    }
  }

  /** The matching sections, best first, each with a function that gives its excerpt. */
  search(query) {
    // A traceback ends with its message.
    const typed = wordsIn(query).slice(-80);
    if (!typed.length) return [];
    const found = new Set();
    const scores = inAll(
      mostTelling(this.#ideas(typed)).map((idea) => this.#scoreIdea(idea, found)),
    );
    for (const [section, score] of scores) {
      const prose = `${section.title} ${section.text}`.toLowerCase();
      if (typed.length > 1 && prose.includes(typed.join(" "))) scores.set(section, score * 1.5);
    }
    const best = Math.max(1, ...scores.values());
    for (const [section, likeness] of this.#errorsLike(typed)) {
      scores.set(section, best * (1 + likeness) + (scores.get(section) ?? 0) / best);
    }
    return [...scores]
      .sort((a, b) => b[1] - a[1])
      .map(([section]) => ({ section, excerpt: () => excerpt(section, found) }));
  }

  /** Splits the query into glossary terms, under any of their names, and other words. */
  #ideas(typed) {
    const ideas = [];
    for (let at = 0; at < typed.length; at += ideas.at(-1).words.length) {
      const rest = typed.slice(at);
      const begun = rest.join(" ");
      const whole = this.#synonyms.find(({ words }) =>
        words.every((word, i) => sameWord(word, rest[i] ?? "")),
      );
      // «overfit» is on its way to «overfitting».
      const partial = ({ words, term }) =>
        begun.length >= 5 && words.join(" ").startsWith(begun) && words[0] !== term[0];
      const name = whole ?? this.#synonyms.findLast(partial);
      const words = rest.slice(0, name?.words.length ?? 1);
      ideas.push({ ...name, words, unfinished: !name && rest.length === 1 });
    }
    return ideas;
  }

  #scoreIdea({ words, term, taught, unfinished }, found) {
    const scoreAll = (list) => inAll(list.map((word) => this.#scoreWord(word, unfinished, found)));
    const scores = scoreAll(words);
    for (const [section, score] of term ? scoreAll(term) : []) {
      const teaches = section.address.startsWith(taught);
      raise(scores, section, score * SYNONYM * (teaches ? 1.6 : 1));
    }
    const rarity = Math.log(1 + this.#sections.length / scores.size);
    return new Map([...scores].map(([section, score]) => [section, score * rarity]));
  }

  #scoreWord(typed, unfinished, found) {
    const typedStems = stemsOf(typed);
    const mayBegin = typed.length >= (unfinished ? 2 : 4);
    const scores = new Map();
    for (const [word, { stems, weights }] of this.#words) {
      let worth;
      if (word === typed) worth = 1;
      else if (stems.some((stem) => typedStems.includes(stem))) worth = INFLECTED;
      else if (mayBegin && word.startsWith(typed)) worth = PART;
      else if (typed.length >= 7 && word.includes(typed)) worth = PART;
      else if (stems.some((stem) => typedStems.some((tail) => this.#endsIn(stem, tail))))
        worth = PART;
      else continue;
      found.add(word);
      for (const [section, weight] of weights) raise(scores, section, worth * weight);
    }
    return scores;
  }

  /** True for «læringsrate» and «rate», but not for «skatt» and «katt». */
  #endsIn(compound, tail) {
    if (tail.length < 3 || !compound.endsWith(tail)) return false;
    const head = compound.slice(0, -tail.length);
    if (tail.length >= 6 || /(_|ings|sjons|hets)$/.test(head)) return head.length >= 2;
    return head.length + tail.length >= 8 && this.#stems.has(head.replace(/s$/, ""));
  }

  /** A pasted error has the reader's own names in it, so a part of the message is enough. */
  *#errorsLike(typed) {
    const typedPairs = new Set(pairsIn(typed));
    for (const section of this.#sections.filter(({ errors }) => errors)) {
      const words = wordsIn(section.errors);
      const named = words.some((word) => /.(error|warning)$/.test(word) && typed.includes(word));
      const shared = new Set(pairsIn(words).filter((pair) => typedPairs.has(pair))).size;
      if (named || shared >= 2) yield [section, shared + named];
    }
  }
}

/** Pieces of text: the opening if the heading was found, or else where most words were. */
function excerpt(section, found) {
  const LENGTH = 54; // Words and the gaps between them.
  const pieces = `${section.text} ${section.code}`
    .split(WORD)
    .map((text) => ({ text, found: found.has(text.toLowerCase()) }));
  const inTitle = wordsIn(section.title).some((word) => found.has(word));
  let [start, most] = [0, 0];
  pieces.forEach((piece, at) => {
    if (!piece.found || inTitle) return;
    const near = pieces.slice(at, at + LENGTH / 2).filter(({ found }) => found);
    const count = new Set(near.map(({ text }) => text.toLowerCase())).size;
    if (count > most) [start, most] = [at > LENGTH / 2 ? at - 12 : 0, count];
  });
  const more = (condition, text) => (condition ? [{ text }] : []);
  return [
    ...more(start > 0, "… "),
    ...pieces.slice(start, start + LENGTH),
    ...more(start + LENGTH < pieces.length, "\u00a0…"),
  ];
}
