// Rebuilds every bundled model, one at a time.
await import("./tagger.ts");
await import("./transliterator.ts");
await import("./glossary.ts");
await import("./rates.ts");
await import("./informal-rates.ts");
