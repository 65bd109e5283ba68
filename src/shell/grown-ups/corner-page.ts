import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { version } from '../../../package.json';
import { household } from '../household.js';
import { page, pageStyles } from '../page.js';
import './credits-list.js';
import './feedback-form.js';
import { links } from './links.js';
import { settings } from './settings.js';
import { cornerStyles } from './styles.js';

const contact = (import.meta.env.VITE_CONTACT_EMAIL as string | undefined) ?? '';
const source = import.meta.env.VITE_SOURCE_URL as string | undefined;

/** The one screen with links out of the app. */
@customElement('corner-page')
export default class CornerPage extends LitElement {
  static override styles = [pageStyles, cornerStyles];

  constructor() {
    super();
    household.watch(this);
  }

  protected override render(): TemplateResult {
    return page(
      'Grown-ups’ corner',
      html`${links()} ${settings()}
        <section class="card">
          <h2>Privacy</h2>
          <p>
            Names, scores and progress stay in this browser, on this device. There are no accounts, adverts or
            trackers, and the app contacts no other site. Deleting a player deletes all that is stored about
            them.
          </p>
        </section>
        <section class="card">
          <h2>Feedback</h2>
          <feedback-form .contact=${contact} .version=${version}></feedback-form>
        </section>
        <section class="card">
          <h2>Credits and licences</h2>
          <p>
            The code, scenes, sounds and music are this project’s own, under the MIT licence. The word lists,
            clues and meanings are model-written. With thanks for:
          </p>
          <credits-list></credits-list>
        </section>
        <footer class="card row">
          <p class="note">Backseat Arcade ${version}</p>
          ${source ? html`<a class="button" href=${source} target="_blank" rel="noreferrer">Source code</a>` : nothing}
        </footer>`,
    );
  }
}
