// The model written out as code, for the diagrams and the handout's tables.
import type { ClassModel, Member } from '../engine/model/model.js';
import type { Language } from '../engine/settings.js';

/** `get size(): number`, or in JavaScript `get size()`. */
export function declarationIn(language: Language, member: Member): string {
  const typed = (text: string | false): string => (language === 'ts' && text) || '';
  return [
    typed(member.access !== 'public' && `${member.access} `),
    member.isStatic ? 'static ' : '',
    typed(member.isAbstract && 'abstract '),
    member.isAsync ? 'async ' : '',
    accessorOf(member) && `${accessorOf(member)} `,
    member.isGenerator ? '*' : '',
    member.name,
    typed(member.isOptional && '?') + typed(member.typeParameters),
    member.kind === 'field' ? '' : `(${parameterList(member, language)})`,
    typed(member.type && `: ${member.type}`),
  ].join('');
}

/** `abstract Account<T> extends Base implements Named`. */
export function headingIn(language: Language, model: ClassModel): string {
  const { name, form, isAbstract, typeParameters, parent, interfaces } = model;
  const extension = parent ? ` extends ${parent}` : '';
  if (language === 'js') return name + extension;
  const isInterface = form === 'interface';
  return [
    isInterface ? 'interface ' : '',
    isAbstract ? 'abstract ' : '',
    name + typeParameters + extension,
    interfaces.length > 0
      ? ` ${isInterface ? 'extends' : 'implements'} ${interfaces.join(', ')}`
      : '',
  ].join('');
}

export function accessorOf({ kind }: Member): string {
  if (kind === 'getter') return 'get';
  return kind === 'setter' ? 'set' : '';
}

export function parameterList({ parameters }: Member, language: Language): string {
  return parameters
    .map(({ name, type, isOptional }) => {
      if (language === 'js') return isOptional ? `${name} /* optional */` : name;
      return name + (isOptional ? '?' : '') + (type && `: ${type}`);
    })
    .join(', ');
}
