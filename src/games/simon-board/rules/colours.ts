/** The pads, in reading order. */
export const colours = ['green', 'red', 'yellow', 'blue'] as const;

export type Colour = (typeof colours)[number];
