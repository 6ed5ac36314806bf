PREFIX ?= /usr/local
CFLAGS ?= -O2
B ?= build

TOOLS = hexday lostroll encdie encdist reaction castle journey loadout roll enctable recap trek hexmap
VERSION = $(shell sed -n 's/.*OVERLAND_VERSION "\(.*\)"/\1/p' lib/cli/tool.h)
REQUIRED = -std=c11 -D_DEFAULT_SOURCE -D_FILE_OFFSET_BITS=64 -Ilib
STRICT = -Wall -Wextra -Wconversion -Wshadow -Wmissing-prototypes -Wstrict-prototypes -Werror
SANITIZE = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

LIB_SOURCES = $(sort $(wildcard lib/*/*.c lib/*/*/*.c))
CMD_SOURCES = $(sort $(wildcard cmd/*.c cmd/*/*.c))
TEST_SOURCES = $(sort $(wildcard tests/*/*.c))
HEADERS = $(wildcard lib/*/*.h lib/*/*/*.h cmd/*/*.h tests/*/*.h)
SCRIPTS = .ci/run $(wildcard cmd/*.sh man/examples/*.sh tests/*.sh tests/*.bash tests/*.bats tests/*/*.sh)
LIBRARY = $(B)/liboverland.a
BINARIES = $(TOOLS:%=$(B)/bin/%)
HELPERS = $(patsubst tests/%.c,$(B)/tests/%,$(wildcard tests/unit/*.c tests/helpers/*.c))
objects = $(patsubst %.c,$(B)/obj/%.o,$(1))

all: $(BINARIES)

$(B)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(REQUIRED) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

# Members are appended, not replaced, since files in different folders share names.
$(LIBRARY): $(call objects,$(LIB_SOURCES))
	rm -f $@
	$(AR) qcs $@ $^

.SECONDEXPANSION:
$(BINARIES): $(B)/bin/%: $$(call objects,$$(sort $$(wildcard cmd/$$*.c cmd/$$*/*.c))) $(LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^

-include $(patsubst %.c,$(B)/obj/%.d,$(LIB_SOURCES) $(CMD_SOURCES) $(TEST_SOURCES))
