#pragma once

#include <array>
#include <cstdint>
#include <string>

// One machine instruction, in terms that hold for every vendor.
namespace stallscope {

enum class MemorySpace : std::uint8_t {
  None,
  Global,
  Local,
  Shared,
  Other,
  Generic,  ///< Decided by the address, at run time.
  Constant,
  Texture,
};

enum class MemoryOperation : std::uint8_t { None, Load, Store, Other, Atomic, Copy };

enum class InstructionKind : std::uint8_t {
  Other,
  Move,
  Integer,
  Float16,
  Float32,
  Float64,
  Conversion,
  SpecialFunction,
  SpecialRegister,
  Warp,  ///< Exchanges values between threads.
  Memory,
  Control,
  Convergence,
  Barrier,
  Fence,
  Sleep,
  Matrix,
  AsyncMatrix,  ///< Starts an MMA that a MatrixWait or an mbarrier waits for.
  MatrixFence,
  MatrixWait,
  AsyncCopy,    ///< By each thread, as cp.async.
  BulkCopy,     ///< By a copy engine, as TMA.
  CopyCommit,   ///< Closes a group of copies.
  CountedWait,  ///< Waits until few enough operations are outstanding.
  MbarrierArrive,
  MbarrierWait,
};

/// The control flow effect. A conditional instruction may also fall through.
enum class Flow : std::uint8_t { Next, Jump, IndirectJump, Call, Return, Exit };

/// The execution unit that an instruction occupies, besides its issue slot.
enum class Pipe : std::uint8_t { Other, Fma, Alu, Fp64, Tensor, Special, LoadStore };

struct OpcodeTiming {
  Pipe pipe = Pipe::Other;
  std::uint8_t issueCost = 1;  ///< In multiples of the pipe's fastest instruction.
  std::uint16_t latency = 0;   ///< Cycles until the result; 0 if the memory hierarchy decides.
};

/// What all instructions of one form have in common.
struct Opcode {
  std::string name;         ///< Without modifiers, such as "LDG".
  std::string description;  ///< One line, in English; pass it through translateText().
  InstructionKind kind = InstructionKind::Other;
  Flow flow = Flow::Next;
  MemorySpace space = MemorySpace::None;
  MemoryOperation operation = MemoryOperation::None;
  OpcodeTiming timing;
};

enum class RegisterFile : std::uint8_t { Thread, Uniform, Predicate, UniformPredicate };
inline constexpr std::size_t kRegisterFileCount = 4;

/// A contiguous register range. Empty for the zero register and the true predicate.
struct Registers {
  RegisterFile file = RegisterFile::Thread;
  std::uint8_t first = 0;
  std::uint8_t count = 0;

  bool overlaps(Registers other) const {
    return file == other.file && count > 0 && other.count > 0 &&
           first < other.first + other.count && other.first < first + count;
  }
  bool operator==(const Registers&) const = default;
};

/// Fixed-capacity inline storage, so that decoding allocates nothing.
class RegisterList {
 public:
  void add(Registers registers) {
    if (registers.count > 0 && size_ < items_.size()) items_[size_++] = registers;
  }
  const Registers* begin() const { return items_.data(); }
  const Registers* end() const { return items_.data() + size_; }
  bool empty() const { return size_ == 0; }

 private:
  std::array<Registers, 8> items_{};
  std::uint8_t size_ = 0;
};

/// The counters by which the hardware tracks results of unknown latency, as masks.
struct Scoreboards {
  std::uint8_t writeMask = 0;
  std::uint8_t readMask = 0;
  std::uint8_t waitMask = 0;
  std::uint8_t countedMask = 0;  ///< A CountedWait lets `maxOutstanding` remain pending.
  std::uint8_t maxOutstanding = 0;
  std::uint8_t secondCountedMask = 0;  ///< AMD can wait on two counters at once.
  std::uint8_t secondMaxOutstanding = 0;

  std::uint8_t getSetMask() const { return writeMask | readMask; }
};

struct Instruction {
  static constexpr std::int64_t kNoTarget = INT64_MIN;

  const Opcode* opcode = nullptr;   ///< Null for an unknown word, which has only its scoreboards.
  std::int64_t target = kNoTarget;  ///< Of a jump or call, in bytes from its function's start.
  std::int32_t targetIndex = -1;    ///< The target's instruction index; -1 if not in the program.
  RegisterList reads;               ///< The guard included.
  RegisterList writes;
  Registers guard;
  bool guardNegated = false;
  bool conditional = false;  ///< It may not take effect.
  Scoreboards scoreboards;
  std::uint8_t stallCycles = 0;  ///< Until the warp may issue again; 0 if the input does not say.
  std::uint16_t accessBits = 0;  ///< Memory access width per thread; 0 if unknown.

  bool isKnown() const { return opcode != nullptr; }
  InstructionKind getKind() const { return isKnown() ? opcode->kind : InstructionKind::Other; }
  Flow getFlow() const { return isKnown() ? opcode->flow : Flow::Next; }
  MemorySpace getSpace() const { return isKnown() ? opcode->space : MemorySpace::None; }
  MemoryOperation getOperation() const {
    return isKnown() ? opcode->operation : MemoryOperation::None;
  }
};

/// An operand, for evaluating an instruction. They come in the order of its text.
struct Operand {
  enum class Kind : std::uint8_t {
    Register,         ///< `registers`, predicates included.
    Integer,          ///< `value`.
    Float,            ///< `value` holds the bits as they are encoded.
    Constant,         ///< At `registers` + `uniform` + `value` in the constant bank `bank`.
    Address,          ///< `registers` * `scale` + `uniform` + `value`.
    SpecialRegister,  ///< `value` is its number.
    Target,           ///< `value`, in bytes from the function's start.
    Other,
  };

  Kind kind = Kind::Other;
  bool written = false;
  bool negated = false;
  bool inverted = false;  ///< Bitwise or logical NOT.
  bool absolute = false;
  Registers registers;
  Registers uniform;
  Registers descriptor;  ///< Read for an address, but no part of it.
  std::uint8_t bank = 0;
  std::uint8_t scale = 1;
  std::int64_t value = 0;
};

}  // namespace stallscope
