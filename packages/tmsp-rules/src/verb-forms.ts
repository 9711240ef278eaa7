import { splitWords } from "./word-classes.ts";

export interface IrregularVerb {
  base: string;
  past: string;
  participle: string;
}

/** English irregular verbs, except *be*. The participle is omitted where it equals the past tense. */
export const IRREGULAR_VERBS: readonly IrregularVerb[] = splitWords(`
  arise/arose/arisen beat/beat/beaten become/became/become begin/began/begun bend/bent bet/bet bite/bit/bitten bleed/bled
  blow/blew/blown break/broke/broken bring/brought build/built buy/bought catch/caught choose/chose/chosen come/came/come
  cost/cost cut/cut deal/dealt dig/dug do/did/done draw/drew/drawn drink/drank/drunk drive/drove/driven eat/ate/eaten
  fall/fell/fallen feed/fed feel/felt fight/fought find/found fit/fit fly/flew/flown forget/forgot/forgotten
  forgive/forgave/forgiven freeze/froze/frozen get/got/gotten give/gave/given go/went/gone grow/grew/grown hang/hung
  have/had hear/heard hide/hid/hidden hit/hit hold/held hurt/hurt keep/kept know/knew/known lay/laid lead/led leave/left
  lend/lent let/let light/lit lose/lost make/made mean/meant meet/met pay/paid put/put quit/quit read/read
  ride/rode/ridden ring/rang/rung rise/rose/risen run/ran/run say/said see/saw/seen seek/sought sell/sold send/sent
  set/set shake/shook/shaken shed/shed shoot/shot show/showed/shown shut/shut sing/sang/sung sink/sank/sunk sit/sat
  sleep/slept slide/slid speak/spoke/spoken spend/spent spin/spun split/split spread/spread stand/stood
  steal/stole/stolen stick/stuck strike/struck swear/swore/sworn sweep/swept swim/swam/swum swing/swung take/took/taken
  teach/taught tear/tore/torn tell/told think/thought throw/threw/thrown understand/understood upset/upset
  wake/woke/woken wear/wore/worn win/won write/wrote/written`).map((entry) => {
  const [base, past, participle = past] = entry.split("/") as [string, string, string?];
  return { base, past, participle };
});

export const PARTICIPLES: string[] = ["been", ...IRREGULAR_VERBS.map(({ participle }) => participle)];
/** Verbs whose present, without its *-s*, would read as their past. */
export const UNCHANGING_VERBS: string[] = IRREGULAR_VERBS.filter(({ base, past }) => base === past).map(
  ({ base }) => base,
);

/** The spelling of a verb's third person singular. */
export function inflectThirdPerson(base: string): string {
  if (/[^aeiou]y$/.test(base)) return `${base.slice(0, -1)}ies`;
  return /(?:[sxzo]|[cs]h)$/.test(base) ? `${base}es` : `${base}s`;
}

/** The spelling of a regular verb's past tense and participle. */
export function inflectPast(base: string): string {
  if (/[^aeiou]y$/.test(base)) return `${base.slice(0, -1)}ied`;
  // A final consonant doubles after a stressed short vowel.
  if (
    /^(?:qu|[^aeiou])*[aeiou][^aeiouwxy]$|^(?:ad|com|per|sub)mit$|^(?:pre|re)fer$|^(?:occur|regret|control)$/.test(base)
  )
    return `${base}${base.at(-1)}ed`;
  return `${base.replace(/e$/, "")}ed`;
}
