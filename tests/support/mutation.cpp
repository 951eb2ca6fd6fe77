#include "tests/support/mutation.h"

namespace segscope::test {
namespace {

using namespace std::string_view_literals;

constexpr std::array boundaryNumbers{"0",
                                     "1",
                                     "-1",
                                     "2",
                                     "3",
                                     "255",
                                     "256",
                                     "0.5",
                                     "2147483647",
                                     "2147483648",
                                     "-2147483648",
                                     "4294967297",
                                     "9223372036854775807",
                                     "1e14",
                                     "1e308",
                                     "null",
                                     "true",
                                     "[]",
                                     "{}",
                                     "\"\""};
/// Little-endian float32 NaN, infinity and extremes, INT32_MIN, and byte-order marks.
constexpr std::array boundaryBytes{"\xff\xff\xff\x7f"sv, "\0\0\x80\x7f"sv, "\xff\xff\x7f\x7f"sv, "\xff\xff\x7f\xff"sv,
                                   "\0\0\0\x80"sv,       "\1\0\0\0"sv,     "\xff\xfe"sv,         "\xef\xbb\xbf"sv};
constexpr std::string_view syntaxCharacters = "0123456789-+.,;:()[]{}<>'\"#=\\/ \t\r\nuifbe";

auto chooseItem(const auto& items, Random& random)
{
    return items[random.drawIndex(static_cast<int>(items.size()))];
}

}  // namespace

std::string mutateBytes(std::string bytes, Random& random)
{
    for (int editCount = 1 + random.drawIndex(3); editCount > 0 && !bytes.empty(); --editCount) {
        const size_t offset = random.drawIndex(static_cast<int>(bytes.size()));
        switch (random.drawIndex(8)) {
        case 0:
            bytes[offset] ^= static_cast<char>(1 << random.drawIndex(8));
            break;
        case 1:
            bytes[offset] = chooseItem(syntaxCharacters, random);
            break;
        case 2:
            bytes.insert(offset, 1, chooseItem(syntaxCharacters, random));
            break;
        case 3:
            bytes.erase(offset, random.drawIndex(8) == 0 ? std::string::npos : 1 + random.drawIndex(8));
            break;
        case 4:
            bytes.insert(random.drawIndex(static_cast<int>(bytes.size())),
                         bytes.substr(offset, 1 + random.drawIndex(24)));
            break;
        case 5: {
            const std::string_view value = chooseItem(boundaryBytes, random);
            bytes.replace(offset / 4 * 4, value.size(), value);
            break;
        }
        default:
            if (const size_t begin = bytes.find_first_of("0123456789", offset); begin != std::string::npos)
                bytes.replace(begin, bytes.find_first_not_of("0123456789.", begin) - begin,
                              chooseItem(boundaryNumbers, random));
        }
    }
    return bytes;
}

}  // namespace segscope::test
