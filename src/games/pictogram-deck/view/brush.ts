import HanziWriter, { type CharacterJson, type Point } from 'hanzi-writer';
import { MISSES_BEFORE_A_HINT, type WritingMove } from '../rules/writing.js';

/** The canvas is drawn at this size and scaled by CSS, so it stays sharp and survives a resize. */
const SIZE = 720;

/** Hanzi Writer, driven by pointer events on its own canvas. */
export class Brush extends HanziWriter {
  constructor(readonly canvas: HTMLCanvasElement) {
    super(canvas, {
      renderer: 'canvas',
      width: SIZE,
      height: SIZE,
      padding: SIZE / 16,
      showCharacter: false,
      strokeColor: '#2b1a17',
      outlineColor: '#ecd9b4',
      highlightColor: '#f08c00',
      drawingColor: '#c22a22',
      drawingWidth: 60,
      delayBetweenStrokes: 350,
    });
    canvas.addEventListener('pointerdown', (event) => {
      canvas.setPointerCapture(event.pointerId);
      if (event.isPrimary) void this._quiz?.startUserStroke(this.#pointOf(event));
    });
    canvas.addEventListener(
      'pointermove',
      (event) => void (event.isPrimary && this._quiz?.continueUserStroke(this.#pointOf(event))),
    );
    canvas.addEventListener(
      'lostpointercapture',
      (event) => void (event.isPrimary && this._quiz?.endUserStroke()),
    );
  }

  override _setupListeners(): void {
    // The library's own listeners go on the document, and are never taken off it.
  }

  async load(character: string, strokes: CharacterJson, outline: boolean): Promise<void> {
    Object.assign(this._options, { charDataLoader: (): CharacterJson => strokes, showOutline: outline });
    await this.setCharacter(character);
  }

  trace(from: number, report: (move: WritingMove) => void): void {
    void this.quiz({
      quizStartStrokeNum: from,
      showHintAfterMisses: MISSES_BEFORE_A_HINT,
      // A small finger in a moving car.
      leniency: 1.4,
      onCorrectStroke: (): void => report('right'),
      onMistake: (): void => report('wrong'),
    });
  }

  #pointOf({ clientX, clientY }: PointerEvent): Point {
    const { x, y, width } = this.canvas.getBoundingClientRect();
    return { x: ((clientX - x) * SIZE) / width, y: ((clientY - y) * SIZE) / width };
  }
}
