/* The vectors of SipHash's authors: key 00..0f, and messages 00, 01, 02 and so on. */
#include "check.h"
#include "dice/endian.h"

int main(void)
{
	static const struct {
		size_t length;
		uint64_t hash;
	} vectors[] = {
		{ 0, 0x726fdb47dd0e0e31 },
		{ 1, 0x74f839c593dc67fd },
		{ 2, 0x0d6c8009d9a94f5a },
		{ 3, 0x85676696d7fb7e2d },
		{ 7, 0xab0200f58b01d137 },
		{ 8, 0x93f5f5799a932462 },
		{ 15, 0xa129ca6149be45e5 },
		{ 63, 0x958a324ceb064572 },
	};
	unsigned char bytes[64];

	for (size_t i = 0; i < sizeof bytes; i++)
		bytes[i] = (unsigned char)i;
	struct sipkey key = { little_endian(bytes), little_endian(bytes + 8) };

	for (size_t i = 0; i < LENGTH(vectors); i++)
		CHECK(siphash(key, bytes, vectors[i].length) == vectors[i].hash, "length %zu",
		    vectors[i].length);
	CHECK(siphash_pair(key, 0x0706050403020100, 0x000e0d0c0b0a0908) == 0xa129ca6149be45e5,
	    "15 bytes");
	return 0;
}
