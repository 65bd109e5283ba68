import { html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { GUEST } from '../../storage/profile.js';
import { catalogue } from '../catalogue.js';
import '../device/install-button.js';
import { Stored } from '../stored.js';
import { shellStyles } from '../styles.js';
import { scenery, sceneryStyles } from './scenery.js';
import { homeStyles } from './styles.js';
import { tile, tileStyles } from './tile.js';

@customElement('home-screen')
export class HomeScreen extends LitElement {
  static override styles = [shellStyles, homeStyles, sceneryStyles, tileStyles];

  readonly #summaries = new Stored(this, (records) => records.list('summaries', [GUEST]));

  protected override render(): TemplateResult {
    const summaries = this.#summaries.value ?? [];
    return html`
      ${scenery}
      <header>
        <h1><span>Backseat</span> <span>Arcade</span></h1>
      </header>
      <nav aria-label="Games">
        ${catalogue.map((poster) =>
          tile(
            poster,
            summaries.find(({ game }) => game === poster.tag),
          ),
        )}
      </nav>
      <footer><install-button></install-button></footer>
    `;
  }
}
