//! Compresses standard input as xz, which Node cannot write.

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use std::io::{Result, copy, stdin, stdout};

fn main() -> Result<()> {
    let mut options = XzOptions::with_preset(6);
    options.set_check_sum_type(CheckType::Crc32);
    // WebAssembly is not aligned to words, and the unpacker allocates the whole dictionary.
    (options.lzma_options.pb, options.lzma_options.dict_size) = (0, 1 << 20);
    let mut writer = XzWriter::new(stdout().lock(), options)?;
    copy(&mut stdin(), &mut writer)?;
    writer.finish().map(drop)
}
