// A module's types as the diagram shows them, to type-check another file without the student's own.
import { type ClassModel, type Member, type ModuleModel, isPrivate } from '../model/model.js';

export function declarationsOf(module: ModuleModel, model: ModuleModel[]): string {
  const typesOf = ({ classes, givenClasses = [], interfaces = [] }: ModuleModel): ClassModel[] => [
    ...classes,
    ...givenClasses,
    ...interfaces,
  ];
  const imports = model
    .filter((other) => other !== module)
    .map((other) => `import { ${typesOf(other).map(({ name }) => name)} } from './${other.name}';`);
  const values = [...module.functions, ...(module.given ?? [])].map(
    (each) => `export ${each.kind === 'field' ? 'const' : 'function'} ${signatureOf(each)}`,
  );
  return [...imports, ...typesOf(module).map(classDeclaration), ...values, 'export {};'].join('\n');
}

function classDeclaration({
  name,
  form,
  isAbstract,
  typeParameters,
  parent,
  members,
}: ClassModel): string {
  const keyword = form === 'interface' ? form : `${isAbstract ? 'abstract ' : ''}class`;
  const body = members
    .filter((member) => !isPrivate(member))
    .map((member) => {
      const words = [
        member.access !== 'public' && member.access,
        member.isStatic && 'static',
        member.isAbstract && form !== 'interface' && 'abstract',
        /^[gs]et/.exec(member.kind)?.[0],
      ];
      return [...words.filter(Boolean), signatureOf(member)].join(' ');
    });
  return `export ${keyword} ${name}${typeParameters} ${parent ? `extends ${parent}` : ''} { ${body.join(' ')} }`;
}

function signatureOf({ name, kind, isOptional, typeParameters, parameters, type }: Member): string {
  const list = parameters.map(
    (each) => `${each.name}${each.isOptional ? '?' : ''}: ${each.type || 'any'}`,
  );
  const call = kind === 'field' ? '' : `${typeParameters}(${list.join(', ')})`;
  return `${name}${isOptional ? '?' : ''}${call}${type && `: ${type}`};`;
}
