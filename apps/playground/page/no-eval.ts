import { config } from "zod";

// The page's Content-Security-Policy forbids eval, which zod would otherwise try when it validates the rules.
config({ jitless: true });
