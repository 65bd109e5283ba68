// Imports an entry where there is no window, and prints which of the given tags it registered.
const [entry, ...tags] = process.argv.slice(2);
await import(entry);
console.log(JSON.stringify(tags.filter((tag) => globalThis.customElements?.get(tag))));
