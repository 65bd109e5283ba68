// It runs before the first paint, which is home's, and in English.
document.documentElement.classList.toggle('abroad', !navigator.language.startsWith('en'));
if (!document.documentElement.classList.toggle('away', location.hash.length > '#/'.length))
  for (const link of document.querySelectorAll('[rel=home]')) link.rel = 'modulepreload';
