//! Unpacks an xz stream for `web/download.js`. Browsers can unpack only gzip, which would make the game a quarter larger.

use std::cell::RefCell;
use xz4rust::XzDecoder;

/// Bytes. `tools/lib/finish_site.py` packs with the same dictionary.
const DICTIONARY: usize = 4 << 20;
/// Bytes from one call. A browser swaps in its optimised code only between calls.
const OUTPUT: usize = 1 << 15;

struct Stream {
    decoder: Box<XzDecoder<'static>>,
    input: Vec<u8>,
    /// How much of the input has been unpacked.
    taken: usize,
    output: Vec<u8>,
}

thread_local! {
    static STREAM: RefCell<Stream> = RefCell::new(Stream {
        decoder: XzDecoder::in_heap_with_alloc_dict_size(DICTIONARY, DICTIONARY),
        input: Vec::new(),
        taken: 0,
        output: vec![0; OUTPUT],
    });
}

/// Where to put the next `length` bytes of the stream.
#[no_mangle]
pub extern "C" fn input(length: usize) -> *mut u8 {
    STREAM.with_borrow_mut(|stream| {
        stream.input.resize(length, 0);
        stream.taken = 0;
        stream.input.as_mut_ptr()
    })
}

/// Unpacks some more of them. Returns how many bytes that gave: none once they are used up, and -1 if they are damaged.
#[no_mangle]
pub extern "C" fn unpack() -> isize {
    STREAM.with_borrow_mut(|stream| {
        while stream.taken < stream.input.len() {
            let Ok(step) = stream.decoder.decode(&stream.input[stream.taken..], &mut stream.output) else { return -1 };
            stream.taken += step.input_consumed();
            if step.output_produced() > 0 {
                return step.output_produced() as isize;
            }
        }
        0
    })
}

/// Where those bytes are.
#[no_mangle]
pub extern "C" fn output() -> *const u8 {
    STREAM.with_borrow(|stream| stream.output.as_ptr())
}
