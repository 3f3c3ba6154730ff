// Imports point one way: a folder may import only from the rows below its own.
const layers = [
  ["cli"],
  ["server"],
  ["ec2", "sts", "ssm", "admin", "metadata"],
  ["protocol", "accounts"],
  ["seed", "insight"],
  ["faults"],
  ["cloud"],
  ["time"],
  ["store"],
  ["input"],
];

const upward = layers.flatMap((row, i) =>
  row.map((folder) => {
    const above = layers.slice(0, i + 1).flat();
    return {
      name: `${folder}-imports-only-lower-layers`,
      severity: "error",
      from: { path: `^src/${folder}/` },
      to: { path: `^src/(${above.join("|")})/`, pathNot: `^src/${folder}/` },
    };
  }),
);

module.exports = {
  forbidden: [
    ...upward,
    {
      name: "server-never-loads-the-sdk",
      severity: "error",
      from: { path: "^src/" },
      to: { path: "@aws-sdk/", dependencyTypesNot: ["type-only"] },
    },
    {
      name: "cloud-knows-no-http",
      severity: "error",
      from: { path: "^src/(cloud|time|store)/" },
      to: { path: "^(node:)?https?$|/express/" },
    },
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    tsConfig: { fileName: "tsconfig.json" },
  },
};
