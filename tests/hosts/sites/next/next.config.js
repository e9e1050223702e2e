export default JSON.parse(process.env.VARIATION ?? '{}');
