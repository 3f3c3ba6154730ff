// Makes docs/dashboard.png: attach-stall after its replay, with the stalled volume selected.
import { attachStall, noLimitYet } from "../examples/incidents/attach-stall.ts";
import { withCluster } from "../examples/incidents/cluster.ts";
import { launchChromium } from "../test/clients/chromium.ts";

const browser = await launchChromium();
try {
  await withCluster("attach-stall", async (cluster) => {
    await attachStall(cluster, noLimitYet);
    const page = await browser.newPage({ viewport: { width: 1360, height: 766 } });
    await page.goto(cluster.admin.url);
    await page.getByRole("link", { name: /stalled/ }).click();
    await page.getByRole("img", { name: /Time axis/ }).waitFor();
    await page.getByText("stalled-attachment").waitFor();
    await page.mouse.move(0, 0);
    await page.screenshot({ path: "docs/dashboard.png" });
  });
} finally {
  await browser.close();
}
