import { readFileSync } from "node:fs";
import * as z from "zod";
import { eventSchema } from "../cloud/events/events.ts";
import { settingsSchema } from "../cloud/settings.ts";
import { effectSchema } from "../faults/effects/index.ts";
import { faultSchema } from "../faults/fault-schema.ts";
import { seedSchema } from "../seed/seed-schema.ts";
import { packageFile } from "../store/package-files.ts";
import { accountQuery } from "./account-query.ts";
import { errorSchema } from "./error-schema.ts";
import { type Route, route } from "./route.ts";

const SHARED = {
  Seed: seedSchema,
  Fault: faultSchema,
  Effect: effectSchema,
  Event: eventSchema,
  Settings: settingsSchema,
  Error: errorSchema,
};
const PATH_PARAMETER = /:(\w+)/g;

const uri = (name: string) => `#/components/schemas/${name}`;

/** The given routes, and one that describes them all. */
export function withOpenApi(routes: Record<string, Route>): Route[] {
  const all: Record<string, Route> = {
    ...routes,
    getOpenApi: route({
      method: "get",
      path: "/openapi.json",
      summary: "This API as an OpenAPI 3.1 document.",
      answer: z.looseObject({ openapi: z.string() }),
      handle: () => openApiOf(all),
    }),
  };
  return Object.values(all);
}

function openApiOf(routes: Record<string, Route>) {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(SHARED)) registry.add(schema, { id });
  /** A schema that several routes use keeps the name that it got first. */
  const contentOf = (schema: z.ZodType, name: string) => {
    const id = registry.get(schema)?.id;
    const own = registry.has(schema) && id ? id : name.replace(/^./, (first) => first.toUpperCase());
    if (!registry.has(schema)) registry.add(schema, { id: own });
    return { "application/json": { schema: { $ref: uri(own) } } };
  };

  const paths: Record<string, Record<string, object>> = {};
  for (const [name, { method, path, summary, query, body, status = 200, answer }] of Object.entries(routes)) {
    const template = path.replace(PATH_PARAMETER, "{$1}");
    const json = body && contentOf(body, `${name}Body`);
    paths[template] = {
      ...paths[template],
      [method]: {
        operationId: name,
        summary,
        security: path === "/health" ? [] : undefined,
        parameters: [...pathParameters(path), ...queryParameters(query), { $ref: "#/components/parameters/Account" }],
        requestBody: json && {
          required: !body.safeParse({}).success,
          content: { ...json, "application/yaml": json["application/json"] },
        },
        responses: {
          [status]: { description: "Done.", content: contentOf(answer, `${name}Answer`) },
          default: { $ref: "#/components/responses/Error" },
        },
      },
    };
  }

  const { schemas } = z.toJSONSchema(registry, { uri, io: "input" });
  const { version } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  return {
    openapi: "3.1.0",
    info: { title: "ec2sim admin API", version },
    servers: [{ url: "/_admin" }],
    security: [{}, { adminToken: [] }],
    paths,
    components: {
      schemas: Object.fromEntries(Object.entries(schemas).map(([id, { $schema: _, $id, ...schema }]) => [id, schema])),
      parameters: { Account: queryParameters(accountQuery)[0] },
      responses: { Error: { description: "Refused; nothing has changed.", content: contentOf(errorSchema, "Error") } },
      securitySchemes: {
        adminToken: { type: "http", scheme: "bearer", description: "Needed if the server has an `--admin-token`." },
      },
    },
  };
}

const pathParameters = (path: string) =>
  [...path.matchAll(PATH_PARAMETER)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: "string" },
  }));

function queryParameters(query: z.ZodObject = z.object({})) {
  const { properties = {}, required = [] } = z.toJSONSchema(query, { io: "input" });
  return Object.entries(properties).map(([name, property]) => {
    const { description, ...schema } = property as z.core.JSONSchema.BaseSchema;
    return { name, in: "query", description, required: required.includes(name), schema };
  });
}
