import { hasPrivateState } from '../../model/model.js';
import { type OurRule, reportsDifferences } from './rule.js';

export const privateFields: OurRule = {
  meta: {
    docs: {
      description:
        'Each private member in the diagram is a `#` member, and `#` fields really hold the state. An underscore in a name does not count<!-- if ts -->, and neither does `private`<!-- end if -->.',
    },
  },
  title: 'keeps its private members private with #',
  hint: 'Declare each private member of the diagram in the class body, with # in its name, and use it as this.#name.',
  appliesTo: (model) => !!model && hasPrivateState(model),
  create: reportsDifferences('private-fields'),
};
