/** The parts of the Custom Elements Manifest that the reference reads. */
export interface Item {
  name: string;
  description?: string;
  type?: { text: string };
  inheritedFrom?: object;
}

export interface Member extends Item {
  kind: 'field' | 'method';
  attribute?: string;
  readonly?: boolean;
  privacy?: string;
  return?: { type: { text: string } };
}

export interface Declaration extends Item {
  tagName?: string;
  members?: Member[];
  attributes?: (Item & { fieldName: string })[];
  events?: Item[];
  slots?: Item[];
  cssParts?: Item[];
  cssProperties?: Item[];
}

export interface Module {
  path: string;
  declarations: Declaration[];
}

export interface Manifest {
  modules: Module[];
}

/** The fields of each kind of event detail, by the name of its type. */
export type Details = Map<string, Item[]>;
