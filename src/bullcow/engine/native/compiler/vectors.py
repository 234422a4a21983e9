"""Vectors with a lane for each of many guesses, in LLVM's portable operations.

LLVM splits them into whatever registers the processor has. `bit_of`, `unit_of` and `store_kept`
have faster forms for x86.
"""

import operator
from typing import TYPE_CHECKING, Any, Self, TypeVar

from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, models, register_model, type_callable

from bullcow.engine.native.compiler.language import I8, I32, I64, TYPES, call_llvm, instruction
from bullcow.engine.native.processor import has_feature
from bullcow.engine.native.records import Bytes, Ints

LANES = 128 if has_feature("avx512bw") else 64
"""How many guesses one vector holds. Any wider, and the counting loops run out of registers."""


class Vector:
    """A row of numbers that one instruction works on together.

    Arithmetic works lane by lane, and a number on the right stands for every lane.
    """

    if TYPE_CHECKING:

        def __add__(self, other: Self | float) -> Self: ...
        def __sub__(self, other: Self | float) -> Self: ...
        def __mul__(self, other: Self | float) -> Self: ...
        def __and__(self, other: Self | int) -> Self: ...
        def __or__(self, other: Self | int) -> Self: ...
        def __xor__(self, other: int) -> Self: ...


class ByteLanes(Vector):
    """A vector of unsigned bytes, which wrap round."""


class IntLanes(Vector):
    """A vector of signed 32-bit integers."""


class FloatLanes(Vector):
    """A vector of single-precision floats."""


class VectorType(types.Type):
    def __init__(self, lane: Any) -> None:
        self.lane = lane
        super().__init__(f"lanes_{lane}")


@register_model(VectorType)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: VectorType) -> None:
        lane = manager.lookup(kind.lane).get_value_type()
        super().__init__(manager, kind, ir.VectorType(lane, LANES))


TYPES[ByteLanes] = VectorType(types.uint8)
TYPES[IntLanes] = VectorType(types.int32)
TYPES[FloatLanes] = VectorType(types.float32)

V = TypeVar("V", bound=Vector)


def least(a: V, b: V | int) -> V:
    """The smaller in each lane."""


def most(a: V, b: V | int) -> V:
    """The larger in each lane."""


def equal(a: V, b: V | int) -> V:
    """All ones in the lanes that are equal, and zero in the others."""


def at_least(a: V, b: V | int) -> V:
    """All ones in the lanes where a >= b, and zero in the others."""


def _pick(builder: Any, lanes: list[int], a: Any, b: Any = None) -> Any:
    return builder.shuffle_vector(a, b or a, ir.Constant(ir.VectorType(I32, len(lanes)), lanes))


def _spread(builder: Any, kind: Any, value: Any) -> Any:
    return _pick(builder, [0] * LANES, builder.insert_element(kind(None), value, I32(0)))


def _compare(builder: Any, how: str, a: Any, b: Any) -> Any:
    return (builder.icmp_unsigned if a.type.element == I8 else builder.icmp_signed)(how, a, b)


def _arithmetic(name: str) -> Any:
    def emit(builder: Any, a: Any, b: Any) -> Any:
        if isinstance(a.type.element, ir.FloatType):
            return getattr(builder, f"f{name}")(a, b)
        return getattr(builder, name)(a, b)

    return emit


def _define(function: Any, emit: Any) -> None:
    @type_callable(function)
    def typer(_: Any) -> Any:
        return lambda a, b: a if isinstance(a, VectorType) else None

    @lower_builtin(function, VectorType, VectorType)
    @lower_builtin(function, VectorType, types.Number)
    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        (a, b), (kind, other) = arguments, signature.args
        if other != kind:
            b = _spread(builder, a.type, context.cast(builder, b, other, kind.lane))
        return emit(builder, a, b)


for _name in ("add", "sub", "mul", "and_", "or_", "xor"):
    _define(getattr(operator, _name), _arithmetic(_name))
_define(least, lambda builder, a, b: builder.select(_compare(builder, "<", a, b), a, b))
_define(most, lambda builder, a, b: builder.select(_compare(builder, ">", a, b), a, b))
_define(equal, lambda builder, a, b: builder.sext(_compare(builder, "==", a, b), a.type))
_define(at_least, lambda builder, a, b: builder.sext(_compare(builder, ">=", a, b), a.type))


def _load(builder: Any, kind: Any, place: Any) -> Any:
    return builder.load(builder.bitcast(place, kind.as_pointer()), align=1)


def _store(builder: Any, _: Any, place: Any, lanes: Any) -> None:
    builder.store(lanes, builder.bitcast(place, lanes.type.as_pointer()), align=1)


def _fill(builder: Any, kind: Any, value: Any) -> Any:
    return _spread(builder, kind, builder.trunc(value, kind.element))


def _reduce(how: str) -> Any:
    def emit(builder: Any, _: Any, lanes: Any) -> Any:
        lane = lanes.type.element
        name = f"llvm.vector.reduce.{how}.v{LANES}{lane}"
        return builder.zext(call_llvm(builder, name, lane, lanes), I64)

    return emit


def _first_set(builder: Any, _: Any, lanes: Any) -> Any:
    bits = builder.bitcast(_compare(builder, "!=", lanes, lanes.type(None)), ir.IntType(LANES))
    return builder.trunc(builder.cttz(bits, ir.IntType(1)(0)), I64)


def _compress_at_once(builder: Any, piece: Any, mask: Any) -> Any:
    name = f"llvm.experimental.vector.compress.v{piece.type.count}{piece.type.element}"
    return call_llvm(builder, name, piece.type, piece, mask, piece.type(None))


def _compress_by_table(builder: Any, piece: Any, mask: Any) -> Any:
    """Move the kept ones of eight lanes to the front, in an order that a table gives."""
    if not (table := builder.module.globals.get("kept_first")):
        row = ir.VectorType(I8, 8)
        rows = [row(sorted(range(8), key=lambda at: ~bits >> at & 1)) for bits in range(256)]
        table = ir.GlobalVariable(builder.module, ir.ArrayType(row, 256), "kept_first")
        table.initializer, table.global_constant = table.value_type(rows), True
        table.linkage = "internal"
    order = builder.load(builder.gep(table, [I64(0), builder.zext(builder.bitcast(mask, I8), I64)]))
    if piece.type.element == I32:
        order = builder.zext(order, piece.type)
        return call_llvm(builder, "llvm.x86.avx2.permd", piece.type, piece, order)
    piece, order = (_pick(builder, [*range(16)], v, v.type(None)) for v in (piece, order))
    packed = call_llvm(builder, "llvm.x86.ssse3.pshuf.b.128", piece.type, piece, order)
    return _pick(builder, [*range(8)], packed)


def _store_kept(builder: Any, _: Any, place: Any, lanes: Any, keep: Any) -> Any:
    compress, step = _compress_at_once, 512 // lanes.type.element.width
    if has_feature("avx2") and not has_feature("avx512vbmi2"):  # LLVM would copy lane by lane
        compress, step = _compress_by_table, 8
    kept, flags = I64(0), _compare(builder, "!=", keep, keep.type(None))
    for start in range(0, LANES, step):
        piece, mask = (_pick(builder, [*range(start, start + step)], v) for v in (lanes, flags))
        _store(builder, None, builder.gep(place, [kept]), compress(builder, piece, mask))
        count = builder.ctpop(builder.bitcast(mask, ir.IntType(step)))
        kept = builder.add(kept, builder.zext(count, I64))
    return kept


def _field_of(bits: int, few: bool = False) -> Any:
    """One byte of 1 << lane × bits: the byte whose lowest field is that of the label `base`."""
    fields = 8 // bits

    def emit(builder: Any, kind: Any, lanes: Any, base: Any) -> Any:
        if not has_feature("avx2"):
            place = builder.sub(lanes, _fill(builder, kind, base))
            shift = builder.and_(builder.mul(place, kind([bits] * LANES)), kind([7] * LANES))
            inside = _compare(builder, "<", place, kind([fields] * LANES))
            return builder.select(inside, builder.shl(kind([1] * LANES), shift), kind(None))
        # x86 cannot shift bytes, but looks them up in a table of 16. An index over 127 gives 0.
        wide = has_feature("avx512bw")
        name, step = ("llvm.x86.avx512.pshuf.b.512", 64) if wide else ("llvm.x86.avx2.pshuf.b", 32)
        piece = ir.VectorType(I8, step)
        table = piece(None)
        for first in range(0, 16, fields):
            units = [0] * first + [1 << bits * field for field in range(fields)] + [0] * 16
            chosen = builder.icmp_signed("==", builder.and_(base, I64(15)), I64(first))
            table = builder.select(chosen, piece(units[:16] * (step // 16)), table)
        shift = builder.select(builder.icmp_signed("<", base, I64(16)), I64(112), I64(-16))
        index = lanes if few else builder.add(lanes, _fill(builder, kind, shift))
        pieces = [
            call_llvm(builder, name, piece, table, _pick(builder, [*range(at, at + step)], index))
            for at in range(0, LANES, step)
        ]
        while len(pieces) > 1:
            both = [*range(2 * pieces[0].type.count)]
            pieces = [_pick(builder, both, *pieces[i : i + 2]) for i in range(0, len(pieces), 2)]
        return pieces[0]

    return emit


@instruction(_load)
def load(place: Bytes) -> ByteLanes: ...
@instruction(_load)
def load_ints(place: Ints) -> IntLanes: ...
@instruction(_store)
def store(place: Bytes, lanes: ByteLanes) -> None: ...
@instruction(_store)
def store_ints(place: Ints, lanes: IntLanes) -> None: ...
@instruction(_fill)
def all_bytes(value: int) -> ByteLanes: ...
@instruction(_fill)
def all_ints(value: int) -> IntLanes: ...
@instruction(_reduce("umax"))
def largest_byte(lanes: ByteLanes) -> int: ...
@instruction(_reduce("smin"))
def smallest_int(lanes: IntLanes) -> int: ...
@instruction(lambda builder, kind, lanes: builder.zext(lanes, kind))
def widen(lanes: ByteLanes) -> IntLanes: ...
@instruction(lambda builder, kind, lanes: builder.sitofp(lanes, kind))
def to_floats(lanes: IntLanes) -> FloatLanes: ...
@instruction(lambda builder, kind, lanes: builder.bitcast(lanes, kind))
def float_bits(lanes: FloatLanes) -> IntLanes: ...
@instruction(lambda builder, kind, lanes: builder.lshr(lanes, kind([4] * LANES)))
def high_nibbles(lanes: ByteLanes) -> ByteLanes: ...
@instruction(lambda builder, kind, lanes: builder.lshr(lanes, kind([2] * LANES)))
def quartered(lanes: ByteLanes) -> ByteLanes: ...
@instruction(lambda builder, kind, lanes: builder.lshr(lanes, kind([1] * LANES)))
def halved(lanes: ByteLanes) -> ByteLanes: ...
@instruction(lambda builder, kind, lanes: call_llvm(builder, f"llvm.ctpop.v{LANES}i8", kind, lanes))
def bits_in(lanes: ByteLanes) -> ByteLanes: ...


@instruction(_first_set)
def first_set(lanes: ByteLanes) -> int:
    """The first lane that is not zero, or LANES."""


@instruction(_store_kept)
def store_kept(place: Bytes, lanes: ByteLanes, keep: ByteLanes) -> int:
    """Store side by side the lanes whose `keep` is not zero, and count them."""


@instruction(_store_kept)
def store_kept_ints(place: Ints, lanes: IntLanes, keep: ByteLanes) -> int:
    """The same for integers."""


@instruction(_field_of(1))
def bit_of(lanes: ByteLanes, base: int) -> ByteLanes:
    """The byte of 1 << lane that starts at bit `base`: 0, 8, 16 or 24. Lanes are under 32."""


@instruction(_field_of(1, few=True))
def bit_of_few(lanes: ByteLanes, base: int) -> ByteLanes:
    """The same but quicker, where lanes and `base` are under 16."""


@instruction(_field_of(2))
def unit_of(lanes: ByteLanes, base: int) -> ByteLanes:
    """1, 4, 16 or 64 for the four labels from `base`, a multiple of 4, and 0 for the others."""
