import { splitWords } from "../word-classes.ts";

// From Kortmann, Lunkenheimer and Ehret 2020, The Electronic World Atlas of Varieties of English (eWAVE), CC BY 3.0.

/** A: pervasive or obligatory. B: neither pervasive nor extremely rare. C: extremely rare. */
export type Rating = "A" | "B" | "C";

/** The rating of each attested feature, by eWAVE feature number. */
export type Ratings = Readonly<Record<number, Rating>>;

function parseRatings(featuresByRating: Record<Rating, string>): Ratings {
  return Object.fromEntries(
    Object.entries(featuresByRating).flatMap(([rating, features]) =>
      splitWords(features).map((feature) => [feature, rating as Rating]),
    ),
  );
}

export const INDIAN_RATINGS: Ratings = parseRatings({
  A: "39 40 42 43 44 45 48 49 54 55 59 60 62 63 64 88 89 100 113 119 147 165 194 198 222 224 227 228 229",
  B: "4 14 34 38 41 46 47 56 66 67 71 72 73 78 79 80 81 101 127 172 174 175 197 199 206 207 209 214 215 219 234 235",
  C: `7 8 10 15 57 58 61 77 82 84 86 109 117 120 123 128 129 130 131 132 133 146 154 158 160 170 176 178 179 191 193
    204 213 216 217 220 221 230 232`,
});

export const SINGAPORE_RATINGS: Ratings = parseRatings({
  A: `14 42 43 44 49 57 58 62 63 108 109 110 113 114 132 153 165 166 173 174 176 177 178 179 195 205 213 216 227 228
    229 233`,
  B: `3 7 16 34 46 47 48 54 55 66 78 80 99 100 101 117 119 123 127 128 129 147 148 149 150 158 159 169 170 175 208
    215 234 235`,
  C: "45 67 88 89 197 198 210 220 221",
});

export const NIGERIAN_RATINGS: Ratings = parseRatings({
  A: "7 8 55 59 62 116 144 145 169 174 204 208 209 217 221 222",
  B: "34 48 49 71 88 89 101 109 128 130 185 214 216 227",
  C: "11 14 16 41 45 46 47 77 78 81 84 85 99 158 170 175 186 194 215 219 235",
});

export const APPALACHIAN_RATINGS: Ratings = parseRatings({
  A: "7 9 28 34 39 99 125 126 129 147 154 155 156 172 173 180 185 220 221",
  B: "11 33 48 56 68 69 70 83 88 100 104 105 121 124 128 130 134 158 159 181 186 193 202 204 214 218 226 227 231",
  C: "8 14 16 29 52 55 78 79 82 92 96 131 135 144 145 151 174 175 187 188 192 194 203 207 208 209 223 232",
});

export const CHICANO_RATINGS: Ratings = parseRatings({
  A: "154",
  B: "7 9 34 70 99 113 121 126 128 130 147 155 158 170 172 173 185 220 221 227 234 235",
  C: "16 43 56 90 120 132 175 186 193",
});
