new Worker('worker.js', { type: 'module' }).addEventListener('message', ({ data }) => {
  document.querySelector('output').textContent = data;
});
