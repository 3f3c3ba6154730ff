import type { Findings } from "../insight/findings/findings.ts";
import { counted } from "../insight/wording.ts";
import { escapeXml } from "../protocol/xml.ts";
import { printable } from "./printable.ts";

const findingLines = ({ rule, message, evidence, remedy }: Findings["findings"][number]) => [
  `${rule}: ${message}`,
  ...evidence.map((line) => `  - ${line}`),
  `  Remedy: ${remedy}`,
];

export function textLines({ findings, rules }: Findings): string[] {
  const found = rules.reduce((sum, rule) => sum + rule.found, 0);
  const off = rules.filter((rule) => rule.off).map((rule) => rule.name);
  const total = [
    found === 0 ? "No findings" : counted(found, "finding"),
    ...(found > findings.length ? [`${findings.length} shown`] : []),
    ...(off.length > 0 ? [`switched off: ${off.join(", ")}`] : []),
  ];
  return [...findings.flatMap((finding) => [...findingLines(finding), ""]), `${total.join("; ")}.`];
}

const xmlText = (text: string) => escapeXml(printable(text));

/** A test case for each rule, so that a CI server can follow a rule from run to run. */
export function junitLines({ findings, rules }: Findings): string[] {
  const cases = rules.flatMap(({ name, off, found }) => {
    const own = findings.filter((finding) => finding.rule === name);
    const start = `    <testcase classname="ec2sim" name="${xmlText(name)}"`;
    if (off) return `${start}><skipped/></testcase>`;
    if (!own[0]) return `${start}/>`;
    return [
      `${start}>`,
      `      <failure message="${xmlText(found > 1 ? counted(found, "finding") : own[0].message)}">`,
      ...own.flatMap(findingLines).map(xmlText),
      "      </failure>",
      "    </testcase>",
    ];
  });
  const failures = rules.filter((rule) => rule.found > 0).length;
  const skipped = rules.filter((rule) => rule.off).length;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    "<testsuites>",
    `  <testsuite name="ec2sim check" tests="${rules.length}" failures="${failures}" errors="0" skipped="${skipped}">`,
    ...cases,
    "  </testsuite>",
    "</testsuites>",
  ];
}
