//! A link as a QR code.

use qrcodegen::QrCodeEcc;

/// Characters. The squares of a longer link would be too small for one phone to read from another.
const LONGEST: usize = 1_700;

#[derive(Debug, PartialEq)]
pub struct QrCode {
    /// From the top: whether each square is dark.
    pub rows: Vec<Vec<bool>>,
}

impl QrCode {
    pub fn of(link: &str) -> Option<Self> {
        if link.len() > LONGEST {
            return None;
        }
        let code = qrcodegen::QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
        let row = |y| (0..code.size()).map(|x| code.get_module(x, y)).collect();
        Some(Self { rows: (0..code.size()).map(row).collect() })
    }
}
