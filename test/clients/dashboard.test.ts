import type { Page } from "playwright-core";
import { expect } from "vitest";
import { attachStall, noLimitYet } from "../../examples/incidents/attach-stall.ts";
import { workersOf } from "../../examples/incidents/cluster.ts";
import { test as base } from "../support/fixtures.ts";
import { chromiumPath, launchChromium, NO_CHROMIUM } from "./chromium.ts";

const test = base.extend<{ open(url: string, options?: object): Promise<Page> }>({
  /** Opens a page, and fails the test if it throws, breaks its policy or asks another origin for anything. */
  open: async ({ skip }, use) => {
    if (!chromiumPath) skip(NO_CHROMIUM);
    const browser = await launchChromium();
    const problems = [];
    await use(async (url, options) => {
      const page = await browser.newPage(options);
      page.setDefaultTimeout(20_000);
      page.on("pageerror", (error) => problems.push(error.message));
      page.on("console", (line) => /Security Policy|Trusted/.test(line.text()) && problems.push(line.text()));
      page.on("request", (it) => new URL(it.url()).origin !== new URL(url).origin && problems.push(it.url()));
      await page.goto(url);
      return page;
    });
    await browser.close();
    expect(problems).toEqual([]);
  },
});

const panel = (page, name) => page.getByRole("region", { name });
const shows = (within, text) => within.getByText(text).first().waitFor();
const focused = (page) => page.locator(":focus").evaluate((it) => it.ariaLabel ?? it.textContent.trim());

async function afterReplay(start) {
  const cloud = await start({ seed: "attach-stall" });
  await attachStall({ ...cloud, workers: await workersOf(cloud.ec2) }, noLimitYet);
  const [{ resource }] = (await cloud.settle()).stalled;
  return { cloud, stalled: resource };
}

test("after the 2024 replay, a reader finds the stall and its cause, adds a fault and moves the clock", async ({
  start,
  open,
}) => {
  const { cloud, stalled } = await afterReplay(start);
  const page = await open(cloud.url);
  await page.getByRole("link", { name: /stalled, has no slot/ }).click();
  expect(page.url()).toBe(`${cloud.url}/_admin/ui#${stalled}`);
  const { summary, remedy } = await cloud.admin.explain(stalled);
  expect(summary).toContain("27 volumes");
  await shows(panel(page, "Details"), summary);
  await shows(panel(page, "Details"), remedy);
  await page.getByRole("img", { name: /then attaching for 1h$/ }).waitFor();
  await shows(panel(page, "Findings"), "stalled-attachment");

  await page.getByLabel("Action").fill("DescribeVolumes");
  await page.getByLabel("Effect").selectOption("error");
  await page.getByLabel("Error code").fill("Unavailable");
  await page.getByRole("button", { name: "Add fault" }).click();
  await shows(page, "0 hits");
  expect(await cloud.post({ Action: "DescribeVolumes" })).toMatchObject({ code: "Unavailable" });
  await shows(panel(page, "Faults"), "1 hit");
  await shows(panel(page, "Requests"), "Unavailable");
  await page.getByRole("button", { name: "Delete fault-1" }).click();
  await shows(page, "Deleted fault-1");
  expect(await cloud.admin.faults()).toEqual({ faults: [] });

  await page.getByLabel("Advance by").fill("2h");
  await page.getByRole("button", { name: "Advance" }).click();
  await page.getByRole("img", { name: /then attaching for 3h$/ }).waitFor();
  expect((await cloud.admin.clock()).now).toMatch(/^2026-01-01T03:00/);
});

test("the keyboard reaches a slot and comes back to it, and refreshes keep the focus", async ({ start, open }) => {
  const { cloud, stalled } = await afterReplay(start);
  const page = await open(cloud.url);
  await shows(page, "1 stalled");
  await shows(page, "Evidence and remedy");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return focused(page);
  };
  expect(await press("Tab", "Enter", "Tab")).toBe("i-09f01efff96b2f7d4");
  expect(await press("ArrowRight")).toContain("root volume");
  expect(await press("Tab")).toBe("Evidence and remedy");
  expect(await press("Shift+Tab", "End")).toContain(stalled);
  expect(await press("Enter")).toBe("Details");
  await shows(panel(page, "Details"), "no-free-slot");
  expect(await press("Escape")).toContain(stalled);

  const [, neighbour] = /(vol-\w+)/.exec(await press("ArrowLeft"));
  await press("End");
  await cloud.ec2.detachVolume({ VolumeId: neighbour });
  await cloud.settle();
  await shows(page, "1 unattached volume");
  expect(await focused(page)).toBe(`/dev/xvdca, volume ${stalled}, attached`);

  await cloud.ec2.detachVolume({ VolumeId: stalled });
  await cloud.settle();
  await shows(page, "2 unattached volumes");
  expect(await focused(page)).toBe("Zones");
});

test("HTML and terminal escapes in a tag or a parameter stay text", async ({ cloud, open }) => {
  const markup = '<img src="x" onerror="document.title=1"><u>hi</u>';
  await cloud.node("m5.large", { tags: { Name: `${markup}\u001b[31m` } });
  await cloud.post({ Action: "DescribeVolumes", "VolumeId.1": markup });
  const page = await open(cloud.url);
  await shows(panel(page, "Zones"), markup);
  await panel(page, "Requests").getByText("DescribeVolumes").click();
  await shows(page.getByRole("definition"), markup);
  expect(await page.locator("img, u").count()).toBe(0);
  expect(await page.title()).toBe("ec2sim");
});

test("the page asks for the token, and keeps it for the tab and out of the URL", async ({ start, open }) => {
  const cloud = await start({ adminToken: "secret" });
  const page = await open(cloud.url);
  const enter = async (token) => {
    await page.getByLabel("Admin token").fill(token);
    await page.keyboard.press("Enter");
  };
  await enter("wrong");
  await shows(page, "refused that token");
  await enter("secret");
  await shows(page, "No instances or volumes yet");
  await page.reload();
  await shows(page, "No instances or volumes yet");
  expect(page.url()).toBe(`${cloud.url}/_admin/ui`);
});

test("a reset and a setting change only the account in the URL", async ({ cloud, open }) => {
  const page = await open(cloud.url);
  await page.getByLabel("Account id").fill("111111111111");
  await page.keyboard.press("Enter");
  await page.waitForURL(/\?account=111111111111$/);
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByLabel("Seed").selectOption("attach-stall");
  await page.getByRole("button", { name: "Reset" }).click();
  await shows(page, "i-09f01efff96b2f7d4");
  await page.getByLabel("Timing").selectOption("aws");
  await shows(page, "Set timing to aws");
  expect(await cloud.admin.forAccount("111111111111").settings()).toMatchObject({ timing: "aws", overLimit: "stall" });
  expect(await cloud.admin.settings()).toMatchObject({ timing: "fast", overLimit: "refuse" });
});

test("the page shows refusals, and keeps its last picture when the server has gone", async ({ cloud, open }) => {
  const node = await cloud.node();
  const page = await open(`${cloud.url}/_admin/ui#vol-0123456789abcdef0`);
  await shows(panel(page, "Details"), "this account has no vol-0123456789abcdef0");
  await page.getByLabel("Advance by").fill("soon");
  await page.keyboard.press("Enter");
  await shows(panel(page, "Clock").getByRole("status"), /by: .*duration/);
  await shows(page, node);

  await cloud.server.close();
  await shows(page.getByRole("alert"), "does not answer");
  expect(await page.getByRole("link", { name: node }).count()).toBe(1);
});

test("5,000 instances are summed up, fullest first, within 400 pixels", async ({ cloud, open }) => {
  await cloud.admin.seed({ instances: [{ count: 4999, zone: cloud.zone, type: "m5.large" }] });
  const full = await cloud.fullNode("m5.large");
  const page = await open(cloud.url, { viewport: { width: 400, height: 800 } });
  await shows(page, "5,000 instances");
  await shows(page, "and 4,997 more instances");
  expect(await page.getByRole("toolbar").first().getAttribute("aria-label")).toBe(`${full.id}, 28 of 28 slots used`);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(400);
});
