import { parse } from 'robotlens';

console.log(parse('User-agent: *\nDisallow: /').isAllowed('/'));
