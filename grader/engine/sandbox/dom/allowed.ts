// All that a submission can reach of the DOM. To support another member, add its name.

const CONTROL = 'value name type disabled required form';

/** By interface: the members that may be read, set or called. None may take a callback. */
const MEMBERS: Record<string, string> = {
  Node: `nodeType nodeName nodeValue textContent isConnected ownerDocument parentNode parentElement
    childNodes firstChild lastChild previousSibling nextSibling hasChildNodes contains getRootNode
    appendChild insertBefore replaceChild removeChild cloneNode normalize isEqualNode isSameNode
    compareDocumentPosition ELEMENT_NODE TEXT_NODE COMMENT_NODE DOCUMENT_FRAGMENT_NODE
    children childElementCount firstElementChild lastElementChild append prepend replaceChildren
    previousElementSibling nextElementSibling before after replaceWith remove
    getElementById getElementsByTagName getElementsByClassName querySelector querySelectorAll
    dispatchEvent`,
  Document: `documentElement head body title readyState createElement createTextNode createComment
    createDocumentFragment createAttribute importNode adoptNode activeElement forms`,
  Element: `id tagName localName className classList innerHTML outerHTML matches closest role
    attributes getAttribute setAttribute removeAttribute toggleAttribute hasAttribute hasAttributes
    getAttributeNames getAttributeNode setAttributeNode
    insertAdjacentElement insertAdjacentHTML insertAdjacentText
    ariaLabel ariaHidden ariaSelected ariaRowIndex ariaColIndex ariaRowCount ariaColCount`,
  HTMLElement: 'style dataset innerText title hidden lang dir tabIndex draggable click focus blur',
  HTMLInputElement: `${CONTROL} checked defaultChecked defaultValue valueAsNumber placeholder
    readOnly min max step maxLength select`,
  HTMLTextAreaElement: `${CONTROL} defaultValue placeholder readOnly rows cols maxLength select`,
  HTMLSelectElement: `${CONTROL} options selectedIndex selectedOptions multiple add`,
  HTMLOptionElement: 'value text label selected disabled index',
  HTMLButtonElement: CONTROL,
  HTMLFormElement: 'name elements reset requestSubmit',
  HTMLLabelElement: 'htmlFor',
  HTMLAnchorElement: 'href target',
  HTMLImageElement: 'src alt width height',
  FormData: 'get getAll has',
  Event: `type target currentTarget eventPhase bubbles cancelable defaultPrevented preventDefault
    stopPropagation stopImmediatePropagation relatedTarget submitter data inputType
    key code repeat altKey ctrlKey metaKey shiftKey button buttons clientX clientY`,
  // With any key, as localStorage.name is an item too.
  Storage: 'length key getItem setItem removeItem clear',
  HTMLTemplateElement: 'content',
  CharacterData: 'data length appendData',
  Attr: 'name value',
  NodeList: 'length item',
  HTMLCollection: 'length item namedItem',
  NamedNodeMap: 'length item getNamedItem setNamedItem removeNamedItem',
  DOMTokenList: 'length item value contains add remove toggle replace toString',
  // With every CSS property.
  CSSStyleDeclaration: `length item cssText getPropertyValue getPropertyPriority setProperty
    removeProperty`,
  // With any key, for data- attributes.
  DOMStringMap: '',
};

const ALLOWED = new Map(Object.entries(MEMBERS).map(([type, names]) => [type, names.split(/\s+/)]));

/** What `new` can make. */
export const CONSTRUCTIBLE = ['Text', 'Comment', 'DocumentFragment', 'FormData'];

/** `types` is an object's interface and those that it inherits from. */
export function isAllowedType(types: string[]): boolean {
  return types.some((type) => ALLOWED.has(type));
}

export function isAllowedMember(types: string[], name: string): boolean {
  return types.some((type) => ALLOWED.get(type)?.includes(name));
}

/** The interfaces on a chain of prototypes, such as Text, CharacterData, Node and EventTarget. */
export function typesFrom(prototype?: object | null): string[] {
  if (!prototype) return [];
  const type = Object.getOwnPropertyDescriptor(prototype, Symbol.toStringTag)?.value;
  const inherited = typesFrom(Object.getPrototypeOf(prototype));
  return type ? [type, ...inherited] : inherited;
}
