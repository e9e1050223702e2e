//! Checks IP addresses and ranges.

use std::net::IpAddr;

use crate::Refusal;

/// The address or CIDR range without surrounding space, if the servers read it alike.
pub fn checked(value: &str) -> Result<&str, Refusal> {
    const INVALID: &str = "is not an IP address or range. Pass one like \"192.0.2.7\" or \"2001:db8::/32\"";
    let refuse = |why| Refusal::of("addresses", value, why);
    let range = value.trim_ascii();
    let (address, suffix) = range.split_at(range.bytes().take_while(|&byte| byte != b'/').count());
    let (bits, width) = match address.parse().map_err(|_| refuse(INVALID))? {
        IpAddr::V4(address) => (u128::from(address.to_bits()) << 96, 32),
        IpAddr::V6(address) if address.to_ipv4_mapped().is_some() => {
            return Err(refuse("is an IPv4 address in IPv6 form. Pass it as IPv4"));
        }
        IpAddr::V6(address) => (address.to_bits(), 128),
    };
    let length = match suffix.as_bytes() {
        [] => width,
        [b'/', b'0'] => return Err(refuse("would refuse every visitor. Pass a narrower range")),
        [b'/', b'1'..=b'9', ..] => suffix[1..].parse().unwrap_or(u32::MAX),
        _ => u32::MAX,
    };
    if length > width {
        Err(refuse(INVALID))
    } else if bits.trailing_zeros() < 128 - length {
        Err(refuse("does not start at its range's first address. Pass one like \"192.0.2.0/24\""))
    } else {
        Ok(range)
    }
}
