// Opens a case in a copy of the page, offline, and prints how many nodes it draws: node open.mjs PAGE
import { argv, stdout } from "node:process";
import { pathToFileURL } from "node:url";
import { CHROMIUM, FIVE } from "../web/visitor.mjs";

const [kind, options] = CHROMIUM;
const browser = await kind.launch(options);
try {
    const page = await browser.newPage({ offline: true });
    await page.goto(pathToFileURL(argv[2]).href + FIVE);
    await page.waitForSelector("[data-node]");
    stdout.write(`${await page.locator("[data-node]").count()} nodes\n`);
} finally {
    await browser.close();
}
