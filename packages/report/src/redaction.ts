/** A part of a quoted text. A segment with a `note` is highlighted. */
export interface Segment {
  text: string;
  note?: string;
}

const LINK =
  /(?:https?:\/\/|www\.)\S+|\b(?:[\w-]{1,63}\.){1,4}(?:(?:com|org|net|edu|gov|io)\b(?:\/\S*)?|[a-z]{2,6}\/\S+)/gi;
const EMAIL_ADDRESS =
  /[\p{L}\p{M}\p{N}][\p{L}\p{M}\p{N}._%+'’-]{0,63}(?:[@＠]|%40| ?[[(]at[\])] ?)[\p{L}\p{M}\p{N}.-]{1,255}/giu;
const HANDLE = /[@＠][\p{L}\p{M}\p{N}_.]*[\p{L}\p{M}\p{N}_]/gu;
/** 7 or more digits with separators, as in a local phone number, or 5 or more without, as in a postal code. */
const LONG_NUMBER = /\+?\(?\p{Nd}(?:[\s()./\p{Pd}]{0,4}\p{Nd}){6,}|\p{Nd}{5,}/gu;

/** Replaces the links, e-mail addresses, handles, phone numbers and other long numbers in `text` with placeholders. */
export function maskIdentifiers(text: string): string {
  return text
    .replace(EMAIL_ADDRESS, "[address]")
    .replace(LINK, "[link]")
    .replace(HANDLE, "[handle]")
    .replace(LONG_NUMBER, "[number]");
}
