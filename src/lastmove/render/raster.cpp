#include "lastmove/render/raster.hpp"

#include <algorithm>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <boost/crc.hpp>

namespace lastmove {
namespace {

std::string big_endian(std::size_t number, std::size_t bytes = 4) {
  std::string text;
  while (bytes-- > 0) text += static_cast<char>(number >> (8 * bytes));
  return text;
}

std::string png_chunk(const std::string& kind, const std::string& data) {
  const std::string body = kind + data;
  boost::crc_32_type crc;
  crc.process_bytes(body.data(), body.size());
  return big_endian(data.size()) + body + big_endian(crc.checksum());
}

/// The zlib format, with stored blocks.
std::string zlib_stored(std::string_view data) {
  constexpr std::size_t block = 65'535;
  constexpr std::size_t adler_modulus = 65'521;
  std::string stream = "\x78\x01";
  for (std::size_t at = 0; at < data.size(); at += block) {
    const std::size_t size = std::min(block, data.size() - at);
    stream += {static_cast<char>(at + size == data.size()), static_cast<char>(size), static_cast<char>(size >> 8U),
               static_cast<char>(~size), static_cast<char>(~size >> 8U)};
    stream += data.substr(at, size);
  }
  std::size_t low = 1;
  std::size_t high = 0;
  for (const char byte : data) {
    low = (low + static_cast<unsigned char>(byte)) % adler_modulus;
    high = (high + low) % adler_modulus;
  }
  return stream + big_endian(high << 16U | low);
}

std::string base64(std::string_view data) {
  namespace iterators = boost::archive::iterators;
  using Digits = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
  return std::string(Digits(data.data()), Digits(data.data() + data.size())).append((3 - data.size() % 3) % 3, '=');
}

}  // namespace

std::string Raster::address() const {
  std::string colours;
  for (const std::uint32_t colour : palette) colours += big_endian(colour, 3);
  std::string rows;
  for (std::size_t row = 0; row < height; ++row)
    rows.append(1, '\0').append(&pixels[row * width], &pixels[row * width] + width);
  const std::string header = big_endian(width) + big_endian(height) + std::string{8, 3, 0, 0, 0};
  return "data:image/png;base64," +
         base64("\x89PNG\r\n\x1A\n" + png_chunk("IHDR", header) + png_chunk("PLTE", colours) +
                png_chunk("IDAT", zlib_stored(rows)) + png_chunk("IEND", ""));
}

}  // namespace lastmove
