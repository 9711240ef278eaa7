// Who describes a feature. The conditions of each rule are lectkit's own reading of that description.

export const GREEN = "Green 2002, African American English: A Linguistic Introduction";
export const RICKFORD = "Rickford 1999, African American Vernacular English";
export const LABOV = "Labov 1969, Contraction, deletion, and inherent variability of the English copula";
export const WOLFRAM = "Wolfram 2004, Urban African American Vernacular English: morphology and syntax";
export const EWAVE = "Kortmann, Lunkenheimer and Ehret 2020, eWAVE";
export const JONES =
  "Jones 2015, Toward a description of African American Vernacular English dialect regions using Black Twitter";

// Corpora that attest a form. They supply counts only.

export const LEXNORM = "Baldwin et al. 2015, Shared tasks of the 2015 Workshop on Noisy User-generated Text";
export const GROENWOLD =
  "Groenwold et al. 2020, Investigating African-American Vernacular English in transformer-based text generation";
export const TWITTER_AAE = "Blodgett, Green and O'Connor 2016, Demographic dialectal variation in social media";
export const MASIS = "Masis et al. 2022, Corpus-guided contrast sets for morphosyntactic feature detection";
export const SINGLISH_PAIRS = "The human-translated pairs of justinpeh97/singlish-english-nmt";
