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
      name: "dashboard-knows-only-the-admin-api",
      severity: "error",
      from: { path: "^src/dashboard/" },
      to: { pathNot: "^src/dashboard/|^src/admin/client\\.ts$|node_modules/preact/" },
    },
    {
      name: "admin-client-runs-in-a-browser",
      severity: "error",
      from: { path: "^src/admin/client\\.ts$" },
      to: { dependencyTypesNot: ["type-only"] },
    },
    {
      name: "server-never-loads-the-dashboard",
      severity: "error",
      from: { path: "^src/", pathNot: "^src/dashboard/" },
      to: { path: "^src/dashboard/" },
    },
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
