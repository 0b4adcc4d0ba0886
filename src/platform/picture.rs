//! A picture to share, as a PNG file.

pub struct Picture {
    pub name: String,
    pub png: Vec<u8>,
}

impl Picture {
    /// `pixels` are rows of red, green and blue, from the top.
    pub fn new(name: &str, [width, height]: [u32; 2], pixels: &[u8]) -> Self {
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, width, height);
        encoder.set_color(png::ColorType::Rgb);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(pixels));
        written.expect("the pixels are of that size");
        Self { name: name.to_owned(), png }
    }
}
