export const generateStaticParams = () => [{ tea: 'green' }, { tea: 'black' }];

export default async function Tea({ params }) {
  return <h1>{(await params).tea}</h1>;
}
