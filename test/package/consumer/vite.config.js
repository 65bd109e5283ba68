export default {
  base: './',
  build: { rolldownOptions: { input: ['plain.html', 'react.html', 'vue.html'] } },
};
