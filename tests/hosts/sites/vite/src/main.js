document.body.append('Teas');
