export default function Home() {
  return <h1>Teas</h1>;
}
