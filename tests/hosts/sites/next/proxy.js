import { NextResponse } from 'next/server';

// Lets a test plant a header on one page without another build.
export default function proxy(request) {
  const isHidden = request.nextUrl.pathname === process.env.HIDDEN_PAGE;
  return NextResponse.next({ headers: isHidden ? { 'X-Robots-Tag': 'noindex' } : {} });
}
