// Imports and exports become data, and the sandbox's loader joins the modules up.
import type * as acorn from 'acorn';
import type MagicString from 'magic-string';
import { DEFAULT_NAME, type Link, type Script } from './script.js';

/** Takes `import` and `export` out of the code. Gives the statements that are left to run. */
export function takeLinks(
  tree: acorn.Program,
  code: MagicString,
  lineOf: (node: acorn.Node) => number,
  namesIn: (declaration: acorn.Node) => string[],
): Pick<Script, 'imports' | 'exports'> & { statements: acorn.AnyNode[] } {
  const [imports, exports]: Link[][] = [[], []];
  const statements = tree.body.flatMap((node): acorn.AnyNode[] => {
    const specifier = 'source' in node && node.source ? String(node.source.value) : undefined;
    const link = (name: string, from: string): Link => ({
      name,
      from,
      specifier,
      line: lineOf(node),
    });
    if (node.type === 'ImportDeclaration') {
      imports.push(...node.specifiers.map((each) => link(each.local.name, importedName(each))));
    } else if (node.type === 'ExportAllDeclaration') {
      exports.push(link(node.exported ? nameOf(node.exported) : '*', '*'));
    } else if (node.type === 'ExportNamedDeclaration') {
      exports.push(
        ...node.specifiers.map((each) => link(nameOf(each.exported), nameOf(each.local))),
      );
      if (node.declaration)
        exports.push(...namesIn(node.declaration).map((name) => link(name, name)));
    } else if (node.type === 'ExportDefaultDeclaration') {
      const value = node.declaration;
      if (value.type === 'Identifier') {
        exports.push(link('default', value.name));
      } else if (value.type.endsWith('Declaration') && 'id' in value && value.id) {
        exports.push(link('default', value.id.name));
      } else {
        exports.push(link('default', DEFAULT_NAME));
        const keywords = /^export\s+default/.exec(code.original.slice(node.start, value.start))![0];
        code.update(node.start, node.start + keywords.length, `const ${DEFAULT_NAME} =`);
        code.appendLeft(node.end, ';');
        return [node];
      }
    } else {
      return [node];
    }
    const kept =
      'declaration' in node && node.declaration?.type !== 'Identifier' && node.declaration;
    code.update(node.start, kept ? kept.start : node.end, ' ');
    return kept ? [kept] : [];
  });
  return { imports, exports, statements };
}

function importedName(specifier: acorn.ImportDeclaration['specifiers'][number]): string {
  if (specifier.type === 'ImportSpecifier') return nameOf(specifier.imported);
  return specifier.type === 'ImportDefaultSpecifier' ? 'default' : '*';
}

function nameOf(node: acorn.Identifier | acorn.Literal): string {
  return node.type === 'Identifier' ? node.name : String(node.value);
}
