# Tests, benchmarks and linters. A sanitized build is the same build, in a folder of its own.

TEST_PACKAGES = check libcurl
TEST_FLAGS = -Itests $(call package_flags,$(TEST_PACKAGES))
TEST_LIBS = $(shell $(PKG_CONFIG) --libs $(TEST_PACKAGES))
ASAN = -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all
TSAN = -O1 -g -fsanitize=thread
JOBS := $(shell nproc)
submake = $(MAKE) --silent --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS))
in_asan = $(submake) BUILD=$(BUILD)/asan CFLAGS='$(ASAN)' $(addprefix $(BUILD)/asan/,$(1))
in_tsan = $(submake) BUILD=$(BUILD)/tsan CFLAGS='$(TSAN)' $(addprefix $(BUILD)/tsan/,$(1))
sources_in = $(sort $(wildcard $(addsuffix /*.c,$(1)) $(addsuffix /*/*.c,$(1))))
node_tests = @HANOI=$(abspath $(BUILD)/hanoi) TEST_LABEL=$(@:test-%=%) node --test --test-concurrency=1 \
             --test-reporter=./tests/support/reporter.js $(1)

SUPPORT_OBJECTS = $(call objects_of,$(call sources_in,tests/support))

# Check's macros mix signed and unsigned numbers, and pass tests by name.
$(BUILD)/obj/tests/%.o: OWN_FLAGS = $(TEST_FLAGS) -Wno-conversion -Wno-sign-conversion -Wno-pedantic

$(BUILD)/unit-tests: $(call objects_of,$(call sources_in,tests/unit tests/local)) $(SERVICE_OBJECTS)
$(BUILD)/http-tests: $(call objects_of,$(call sources_in,tests/http))
$(BUILD)/soak: $(call objects_of,$(call sources_in,tests/soak))
$(BUILD)/bench: $(call objects_of,$(call sources_in,tests/bench)) $(SERVICE_OBJECTS)
$(addprefix $(BUILD)/,unit-tests http-tests soak bench): $(SUPPORT_OBJECTS)
	@$(LINK) -o $@ $^ $(LIBS) $(TEST_LIBS)

.PHONY: test test-all test-unit test-http test-contract test-deploy test-browser test-image
.PHONY: test-libmicrohttpd-1 check fuzz soak bench bench-far lint format

test: test-unit test-http test-contract ## run the unit, HTTP and contract tests

check: test-unit test-http ## run those of them that need neither Node.js nor a network

test-all: test test-libmicrohttpd-1 test-deploy test-browser test-image fuzz soak ## run every test, as CI does

test-unit: | needs-test-unit ## the solvers, encoders and readers, under ASan and UBSan
	@+$(call in_asan,unit-tests)
	@$(BUILD)/asan/unit-tests

test-http: $(BUILD)/hanoi | needs-test-http ## the real program, over HTTP
	@+$(call in_asan,hanoi)
	@+$(submake) $(BUILD)/http-tests
	@HANOI=$(BUILD)/asan/hanoi HANOI_RELEASE=$(BUILD)/hanoi $(BUILD)/http-tests

test-libmicrohttpd-1: | needs-test-http ## the same, built with conda-forge's libmicrohttpd 1.x
	@+MAKE='$(MAKE)' tests/libmicrohttpd-1.sh $(BUILD)/libmicrohttpd-1

test-contract: all | needs-test-contract ## the routes and commands against openapi.yaml, the docs and each release
	$(call node_tests,tests/contract/*.test.js tests/cli/*.test.js tests/release/*.test.js \
	    tests/examples/*.test.js)

test-deploy: $(BUILD)/hanoi | needs-test-deploy ## through nginx and HAProxy; deploy/; promtool
	$(call node_tests,tests/deploy/*.test.js)

test-browser: $(BUILD)/hanoi | needs-test-browser ## the playground, in Chromium and Firefox
	$(call node_tests,tests/browser/*.test.js)

test-image: | needs-test-image ## build the image, and run its entry point and health check
	$(call node_tests,tests/image/*.test.js)

SOAK_SECONDS ?= 10
soak: $(BUILD)/hanoi | needs-soak ## mixed load for SOAK_SECONDS each: ASan, TSan, flat memory
	@+$(call in_asan,hanoi)
	@+$(call in_tsan,hanoi)
	@+$(submake) $(BUILD)/soak
	$(BUILD)/soak $(SOAK_SECONDS) $(BUILD)/asan/hanoi
	$(BUILD)/soak $(SOAK_SECONDS) $(BUILD)/tsan/hanoi
	$(BUILD)/soak $(SOAK_SECONDS) $(BUILD)/hanoi --flat-memory

FUZZERS = $(filter-out harness,$(basename $(notdir $(wildcard tests/fuzz/*.c))))
FUZZ_RUNS ?= 100000
FUZZ_SEED ?= 1
$(addprefix $(BUILD)/fuzz-,$(FUZZERS)): $(BUILD)/fuzz-%: $(BUILD)/obj/tests/fuzz/%.o \
        $(call objects_of,tests/fuzz/harness.c $(call sources_in,tests/local) tests/support/basics.c) \
        $(SERVICE_OBJECTS)
	@$(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBS)

fuzz: | needs-fuzz ## FUZZ_RUNS inputs for each reader, from FUZZ_SEED
	@+$(submake) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(ASAN) -fsanitize=fuzzer-no-link' \
	    $(addprefix $(BUILD)/fuzz/fuzz-,$(FUZZERS))
	tests/fuzz/run.sh $(BUILD)/fuzz $(FUZZ_RUNS) $(FUZZ_SEED) $(FUZZERS)

bench: $(BUILD)/hanoi | needs-bench ## measure beside nginx; BENCH='streams search' picks parts
	@+$(submake) $(BUILD)/bench
	HANOI=$(BUILD)/hanoi $(BUILD)/bench $(BENCH)

bench-far: ## the search of 20 disks on four pegs, which takes minutes and 4 GiB
	@+FAR_DISKS=20 $(MAKE) --no-print-directory bench BENCH=far

C_FILES = $(sort $(shell find include src tests -name '*.[ch]'))

lint: | needs-lint ## check formatting, warnings and types
	@echo clang-format; clang-format --dry-run --Werror $(C_FILES)
	@+$(submake) BUILD=$(BUILD)/strict CFLAGS='-O2 -Werror' $(BUILD)/strict/hanoi
	@echo clang-tidy; echo $(filter %.c,$(C_FILES)) | xargs -n 8 -P $(JOBS) \
	    sh -c 'clang-tidy --quiet "$$@" -- $(SOURCE_FLAGS) $(TEST_FLAGS) -fno-caret-diagnostics' -
	@echo musl; tests/musl.sh $(SOURCES)
	shellcheck .ci/run $(shell find examples scripts tests -name '*.sh')
	flake8 examples tests
	mypy --strict --ignore-missing-imports --cache-dir=$(BUILD)/mypy examples
	npx --no -- prettier --check .
	npx --no -- eslint .
	npx --no -- tsc --project .

format: | needs-format ## format the C and the JavaScript
	@clang-format -i $(C_FILES)
	npx --no -- prettier --write --log-level warn .
