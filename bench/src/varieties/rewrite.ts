// Rewrites a file of lines in a new process, so that compilation and empty caches count. Prints the rate in CPU time.
import { readFileSync } from "node:fs";
import { createSwitcher } from "@lectkit/codeswitch";

const [input, options] = process.argv.slice(2) as [string, string];
const switcher = createSwitcher(JSON.parse(options));
const lines = readFileSync(input, "utf8").trimEnd().split("\n");
// This loads the tagger, as the peers have loaded their models.
switcher.switch("She is really ready.");
const startUsage = process.cpuUsage();
const texts = lines.map((line) => switcher.switch(line).text);
const { user, system } = process.cpuUsage(startUsage);
console.log(JSON.stringify({ cpuRate: (1e6 * lines.length) / (user + system), texts }));
