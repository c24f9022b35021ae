# Everything is built under $(BUILD). `make help` lists the targets.

VERSION := 1.1.0
BUILD ?= build
PKG_CONFIG ?= pkg-config

# $(call accepted,FLAGS) gives them if a program builds with them, and otherwise nothing.
accepted = $(shell echo 'int main(void) { return 0; }' | \
	$(CC) -Werror -Wl,--fatal-warnings $(1) -x c - -o /dev/null 2>/dev/null && echo $(1))

# Unless CFLAGS is given, the program is optimised across files if the compiler can. The objects
# hold ordinary code too, so that whatever else is made from them links quickly.
ifeq ($(origin CFLAGS),undefined)
LTO := $(call accepted,-flto=auto -ffat-lto-objects)
# On x86, the C library clears and copies a struct faster than a string instruction can start.
CFLAGS := -O2 -g $(LTO) $(call accepted,-fno-plt) $(call accepted,-mstringop-strategy=libcall)
PACKED_RELOCATIONS := -Wl,-z,pack-relative-relocs
PACKED_RELOCATIONS := $(call accepted,$(PACKED_RELOCATIONS))
# What `sim` and a great turn run over and over. Elsewhere the greater size costs more than it gains.
HOT_LAYERS := base board chance report/mustache report/roster rules schema sight system tactics \
	view world
$(foreach layer,$(HOT_LAYERS),$(BUILD)/release/src/$(layer)/%.o): CFLAGS += -O3
endif
QUICK_LINK := $(if $(LTO),-fno-lto)

PACKAGES := gmime-3.0 cairo yaml-0.1 libpcre2-8 libsodium libutf8proc libpng libedit
PACKAGE_CFLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(PACKAGES)))
PACKAGE_LIBS := $(shell $(PKG_CONFIG) --libs $(PACKAGES))

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wno-missing-field-initializers
SANITIZERS := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
PROJECT_FLAGS = -std=c17 -pthread -D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64 \
	-DSIXGUN_VERSION='"$(VERSION)"' -Iinclude $(PACKAGE_CFLAGS) $(CPPFLAGS) $(WARNINGS)
PROJECT_LIBS = -Wl,--as-needed $(PACKAGE_LIBS) -pthread -lm

files_under = $(sort $(shell find $(1) -type f -name '$(2)' 2>/dev/null))

SOURCES := $(call files_under,src,*.c)
MAIN := src/cli/main.c
LIBRARY_OBJECTS := $(patsubst %.c,%.o,$(filter-out $(MAIN),$(SOURCES))) bundle.o
BUNDLED := $(call files_under,games,*) $(call files_under,src/rules,*.yaml) \
	$(call files_under,templates,*) src/orders/vocabulary.txt
UNIT_TESTS := $(patsubst %.c,$(BUILD)/sanitized/%,$(call files_under,tests,test_*.c))
TEST_SUPPORT := $(patsubst %.c,$(BUILD)/sanitized/%.o,$(call files_under,tests/support,*.c))

.PHONY: all test test-programs clean help FORCE
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/sixgun ## Build the program

# The list is rewritten only when it changes, so that a deleted file also causes a rebuild.
$(BUILD)/files.list: FORCE
	@mkdir -p $(@D)
	@echo $(SOURCES) $(BUNDLED) | cmp -s - $@ || echo $(SOURCES) $(BUNDLED) > $@

$(BUILD)/bundle.c: tools/bundle.sh $(BUNDLED) $(BUILD)/files.list
	@sh tools/bundle.sh $(BUNDLED) > $@

# $(call variant,FOLDER,FLAGS) gives the rules for one way of compiling the sources.
define variant
$(1)/%.o: %.c
	@mkdir -p $$(@D)
	@echo "  CC  $$<"
	@$$(CC) $$(PROJECT_FLAGS) $(2) -MMD -MP -c $$< -o $$@

$(1)/bundle.o: $(BUILD)/bundle.c include/base/bundle.h
	@mkdir -p $$(@D)
	@$$(CC) $$(PROJECT_FLAGS) -Wno-overlength-strings $(2) -c $$< -o $$@

$(1)/libsixgun.a: $(addprefix $(1)/,$(LIBRARY_OBJECTS)) $(BUILD)/files.list
	@rm -f $$@
	@$$(AR) qcs $$@ $$(filter %.o,$$^)

-include $(call files_under,$(1),*.d)
endef

$(eval $(call variant,$(BUILD)/release,$$(CFLAGS)))
$(eval $(call variant,$(BUILD)/sanitized,$$(SANITIZERS) -Itests))

# The loader seeks each symbol in the libraries in order, and most are in the C library and GLib.
$(BUILD)/sixgun: $(BUILD)/release/$(MAIN:.c=.o) $(BUILD)/release/libsixgun.a
	$(CC) $(CFLAGS) $(PACKED_RELOCATIONS) $(LDFLAGS) $^ -lc $(PROJECT_LIBS) -o $@

$(BUILD)/sanitized/sixgun: $(BUILD)/sanitized/$(MAIN:.c=.o) $(BUILD)/sanitized/libsixgun.a
	@$(CC) $(SANITIZERS) $^ $(PROJECT_LIBS) -o $@

$(BUILD)/sanitized/libsupport.a: $(TEST_SUPPORT)
	@mkdir -p $(@D)
	@rm -f $@
	@$(AR) qcs $@ $^

$(UNIT_TESTS): %: %.o $(BUILD)/sanitized/libsupport.a $(BUILD)/sanitized/libsixgun.a
	@$(CC) $(SANITIZERS) $^ $(PROJECT_LIBS) -lcmocka -o $@

test-programs: $(BUILD)/sixgun $(BUILD)/sanitized/sixgun $(UNIT_TESTS)

test: test-programs ## Run every test
	@BUILD=$(BUILD) tests/run.sh

clean: ## Delete everything that was built
	rm -rf $(BUILD)

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1\t\2/p' $(MAKEFILE_LIST) | expand -t 16

include $(wildcard tools/make/*.mk)
