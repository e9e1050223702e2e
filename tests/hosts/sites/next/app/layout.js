import Link from 'next/link';

export const metadata = { title: 'Teas', metadataBase: new URL('https://example.com') };

export default function Layout({ children }) {
  return (
    <html lang="en">
      <body>
        <Link href="/">Home</Link>
        <Link href="/admin">Admin</Link>
        <Link href="/teas/green">Green tea</Link>
        {children}
      </body>
    </html>
  );
}
