// Writes the package's type declarations. Its types are inferred from zod schemas that stand beside the code that
// uses them, so tsc's own declarations would reach the whole model, SQLite and the AWS SDK. These spell out the
// resulting shapes, and import nothing.
import { readFileSync, writeFileSync } from "node:fs";
import ts from "typescript";

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ".");
const program = ts.createProgram(["src/index.ts"], options);
const checker = program.getTypeChecker();

const exported = checker
  .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile("src/index.ts")))
  .map((alias) => checker.getAliasedSymbol(alias));
const names = new Map(
  exported
    .filter((symbol) => symbol.flags & ts.SymbolFlags.Type)
    .map((symbol) => [checker.getDeclaredTypeOfSymbol(symbol), symbol.name]),
);

const hasModifier = ({ valueDeclaration }, flag) =>
  valueDeclaration && ts.getCombinedModifierFlags(valueDeclaration) & flag;
const isBuiltIn = (symbol) =>
  symbol?.flags & ts.SymbolFlags.Interface &&
  symbol.declarations.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));
const block = (lines) => `{\n${lines.join("\n").replace(/^/gm, "  ")}\n}`;
const reference = (type) => names.get(type) ?? shape(type);

function comment(symbol) {
  const text = ts.displayPartsToString(symbol.getDocumentationComment(checker));
  return text && `/** ${text} */\n`;
}

function shape(type) {
  if (type.isUnion()) return [...new Set(type.types.map(reference))].join(" | ").replace("false | true", "boolean");
  if (type.isIntersection()) return type.types.map(reference).join(" & ");
  if (!(type.flags & ts.TypeFlags.Object)) return checker.typeToString(type);
  if (checker.isTupleType(type)) throw new Error(`Tuples are not supported: ${checker.typeToString(type)}`);
  if (isBuiltIn(type.symbol)) {
    const parameters = type.typeArguments?.map(reference).join(", ");
    return parameters ? `${type.symbol.name}<${parameters}>` : type.symbol.name;
  }
  const members = membersOf(type);
  return members.length > 0 ? block(members) : "Record<string, never>";
}

function membersOf(type) {
  const indexes = checker.getIndexInfosOfType(type);
  return [
    ...indexes.map((index) => `[key: ${reference(index.keyType)}]: ${reference(index.type)};`),
    ...type
      .getProperties()
      .filter((symbol) => !hasModifier(symbol, ts.ModifierFlags.Private) && !isBuiltIn(symbol.parent))
      .map((symbol) => `${comment(symbol)}${member(symbol)};`),
  ];
}

function member(symbol) {
  const name = /^[a-z]\w*$/i.test(symbol.name) ? symbol.name : JSON.stringify(symbol.name);
  const type = checker.getTypeOfSymbol(symbol);
  const [call] = type.getCallSignatures();
  if (call) return `${name}(${parametersOf(call)}): ${reference(call.getReturnType())}`;
  const readonly = hasModifier(symbol, ts.ModifierFlags.Readonly) ? "readonly " : "";
  return `${readonly}${name}${symbol.flags & ts.SymbolFlags.Optional ? "?" : ""}: ${reference(type)}`;
}

function parametersOf(signature) {
  return signature.parameters
    .map((symbol) => {
      const optional = checker.isOptionalParameter(symbol.valueDeclaration) ? "?" : "";
      return `${symbol.name}${optional}: ${reference(checker.getTypeOfSymbol(symbol))}`;
    })
    .join(", ");
}

function declaration(symbol) {
  if (symbol.flags & ts.SymbolFlags.Function) return `declare function ${member(symbol)};`;
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  if (!(symbol.flags & ts.SymbolFlags.Class)) return `type ${symbol.name} = ${shape(type)};`;
  const [construct] = checker.getTypeOfSymbol(symbol).getConstructSignatures();
  const base = type.getBaseTypes().map((parent) => ` extends ${reference(parent)}`);
  return `declare class ${symbol.name}${base} ${block([`constructor(${parametersOf(construct)});`, ...membersOf(type)])}`;
}

writeFileSync(
  "dist/index.d.ts",
  exported.map((symbol) => `${comment(symbol)}export ${declaration(symbol)}\n`).join("\n"),
);

// The fixture's types are written out in its source, in terms of the library's and vitest's.
const fixture = ts.transpileDeclaration(readFileSync("src/vitest.ts", "utf8"), {});
writeFileSync("dist/vitest.d.ts", fixture.outputText.replaceAll('"./index.ts"', '"./index.js"'));
