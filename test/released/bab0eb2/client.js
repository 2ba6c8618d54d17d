var e = {
	left: 1e3,
	goingAway: 1001,
	flooding: 1008,
	tryLater: 1013,
	refused: 4e3,
	replaced: 4001
}, t;
try {
	t = new TextDecoder();
} catch {}
var n, r, i = 0, a = [], o = a, s = 0, c = {}, l, u, d = 0, f = 0, p, m, h = [], g, _, v = 0, y = {
	useRecords: !1,
	mapsAsObjects: !0
}, b = new class {}();
b.name = "MessagePack 0xC1";
var x = !1, S = 2, C = class e {
	constructor(e) {
		e && (e.useRecords === !1 && e.mapsAsObjects === void 0 && (e.mapsAsObjects = !0), e.sequential && e.trusted !== !1 && (e.trusted = !0, !e.structures && e.useRecords != 0 && (e.structures = [], e.maxSharedStructures ||= 0)), e.structures ? e.structures.sharedLength = e.structures.length : e.getStructures && ((e.structures = []).uninitialized = !0, e.structures.sharedLength = 0), e.int64AsNumber && (e.int64AsType = "number")), Object.assign(this, e);
	}
	unpack(t, d) {
		if (n) return J(() => {
			Y();
			try {
				return this ? this.unpack(t, d) : e.prototype.unpack.call(y, t, d);
			} catch (e) {
				throw e && typeof e == "object" && w.add(e), e;
			}
		});
		!t.buffer && t.constructor === ArrayBuffer && (t = typeof Buffer < "u" ? Buffer.from(t) : new Uint8Array(t)), typeof d == "object" ? (r = d.end || t.length, i = d.start || 0) : (i = 0, r = d > -1 ? d : t.length), r > t.length && (r = t.length), f = s = 0, u = null, o = a, p = null, n = t;
		try {
			g = t.dataView || (t.dataView = new DataView(t.buffer, t.byteOffset, t.byteLength));
		} catch (e) {
			throw n = null, t instanceof Uint8Array ? e : Error("Source must be a Uint8Array or Buffer but was a " + (t && typeof t == "object" ? t.constructor.name : typeof t));
		}
		if (this instanceof e) {
			if (c = this, this.structures) return l = this.structures, T(d);
			(!l || l.length > 0) && (l = []);
		} else c = y, (!l || l.length > 0) && (l = []);
		return T(d);
	}
	unpackMultiple(e, t) {
		if (n) return J(() => {
			Y();
			try {
				return this ? this.unpackMultiple(e, t) : Z.unpackMultiple(e, t);
			} catch (e) {
				throw e && typeof e == "object" && w.add(e), e;
			}
		});
		let r, a = 0;
		try {
			x = !0;
			let n = e.length, o = this ? this.unpack(e, n) : Z.unpack(e, n);
			if (t) {
				let e = i;
				if (t(o, a, e) === !1) return;
				for (; e < n;) if (a = e, o = T(), e = i, t(o, a, e) === !1) return;
			} else {
				for (r = [o]; i < n;) a = i, r.push(T());
				return r;
			}
		} catch (e) {
			throw e && typeof e == "object" && (e.lastPosition = a, e.values = r), e;
		} finally {
			x = !1, Y();
		}
	}
	_mergeStructures(e, t) {
		this._onLoadedStructures && (e = this._onLoadedStructures(e)), e ||= [], Object.isFrozen(e) && (e = e.map((e) => e.slice(0)));
		for (let t = 0, n = e.length; t < n; t++) {
			let n = e[t];
			n && (n.isShared = !0, t >= 32 && (n.highByte = t - 32 >> 5));
		}
		e.sharedLength = e.length;
		for (let n in t || []) if (n >= 0) {
			let r = e[n], i = t[n];
			i && (r && ((e.restoreStructures || (e.restoreStructures = []))[n] = r), e[n] = i);
		}
		return this.structures = e;
	}
	decode(e, t) {
		return this.unpack(e, t);
	}
}, w = /* @__PURE__ */ new WeakSet();
function T(e) {
	try {
		if (!c.trusted && !x) {
			let e = l.sharedLength || 0;
			e < l.length && (l.length = e);
		}
		let t;
		if (_ = r - i, c._readStruct && n[i] < 64 && n[i] >= 32 ? (t = c._readStruct(n, i, r), n = null, !(e && e.lazy) && t && (t = t.toJSON()), i = r) : t = O(), p &&= (i = p.postBundlePosition, null), x && i <= r && (l.restoreStructures = null), i == r) l && l.restoreStructures && D(), n = l = null, m &&= null;
		else if (i > r) throw Error("Unexpected end of MessagePack data");
		else if (!x) {
			let e;
			try {
				e = JSON.stringify(t, (e, t) => typeof t == "bigint" ? `${t}n` : t).slice(0, 100);
			} catch (t) {
				e = "(JSON view not available " + t + ")";
			}
			throw Error("Data read, but end of buffer not reached " + e);
		}
		return t;
	} catch (e) {
		throw l && l.restoreStructures && D(), Y(), E(e), e;
	}
}
function E(e) {
	e && typeof e == "object" && (i > r ? e.incomplete = !0 : w.has(e) ? e.incomplete &&= !1 : (e instanceof RangeError && i + 8 > r || typeof e.message == "string" && e.message.startsWith("Unexpected end of buffer")) && (e.incomplete = !0));
}
function D() {
	for (let e in l.restoreStructures) l[e] = l.restoreStructures[e];
	l.restoreStructures = null;
}
function O() {
	let e = n[i++];
	if (e < 160) {
		if (e < 128) {
			if (e < 64) return e;
			{
				let t = l[e & 63] || c.getStructures && M()[e & 63];
				return t ? (t.read ||= A(t, e & 63), t.read()) : e;
			}
		}
		if (e < 144) {
			if (e -= 128, c.mapsAsObjects) {
				let t = {};
				for (let n = 0; n < e; n++) {
					let e = W();
					e === "__proto__" && (e = "__proto_"), t[e] = O();
				}
				return t;
			}
			{
				let t = /* @__PURE__ */ new Map();
				for (let n = 0; n < e; n++) t.set(O(), O());
				return t;
			}
		}
		{
			e -= 144;
			let t = Array(e);
			for (let n = 0; n < e; n++) t[n] = O();
			return c.freezeData ? Object.freeze(t) : t;
		}
	}
	if (e < 192) {
		let t = e - 160;
		if (f >= i) return u.slice(i - d, (i += t) - d);
		if (f == 0 && r < 140) {
			let e = t < 16 ? B(t) : z(t);
			if (e != null) return e;
		}
		return N(t);
	}
	{
		let t;
		switch (e) {
			case 192: return null;
			case 193: return p ? (t = O()) > 0 ? p[1].slice(p.position1, p.position1 += t) : p[0].slice(p.position0, p.position0 -= t) : b;
			case 194: return !1;
			case 195: return !0;
			case 196:
				if ((t = n[i++]) === void 0) throw Error("Unexpected end of buffer");
				return V(t);
			case 197:
				if (t = g.getUint16(i), i += 2, t > r - i) throw F(i + t);
				return V(t);
			case 198:
				if (t = g.getUint32(i), i += 4, t > r - i) throw F(i + t);
				return V(t);
			case 199: return H(n[i++]);
			case 200: return t = g.getUint16(i), i += 2, H(t);
			case 201: return t = g.getUint32(i), i += 4, H(t);
			case 202:
				if (t = g.getFloat32(i), c.useFloat32 > 2) {
					let e = X[(n[i] & 127) << 1 | n[i + 1] >> 7];
					return i += 4, (e * t + (t > 0 ? .5 : -.5) | 0) / e;
				}
				return i += 4, t;
			case 203: return t = g.getFloat64(i), i += 8, t;
			case 204: return n[i++];
			case 205: return t = g.getUint16(i), i += 2, t;
			case 206: return t = g.getUint32(i), i += 4, t;
			case 207: return c.int64AsType === "number" ? (t = g.getUint32(i) * 4294967296, t += g.getUint32(i + 4)) : c.int64AsType === "string" ? t = g.getBigUint64(i).toString() : c.int64AsType === "auto" ? (t = g.getBigUint64(i)) <= BigInt(2) << BigInt(52) && (t = Number(t)) : t = g.getBigUint64(i), i += 8, t;
			case 208: return g.getInt8(i++);
			case 209: return t = g.getInt16(i), i += 2, t;
			case 210: return t = g.getInt32(i), i += 4, t;
			case 211: return c.int64AsType === "number" ? (t = g.getInt32(i) * 4294967296, t += g.getUint32(i + 4)) : c.int64AsType === "string" ? t = g.getBigInt64(i).toString() : c.int64AsType === "auto" ? (t = g.getBigInt64(i)) >= BigInt(-2) << BigInt(52) && t <= BigInt(2) << BigInt(52) && (t = Number(t)) : t = g.getBigInt64(i), i += 8, t;
			case 212:
				if ((t = n[i++]) == 114) return K(n[i++] & 63);
				{
					let e = h[t];
					if (e) {
						if (e.read) return i++, e.read(O());
						if (e.noBuffer) return i++, e();
						if (i >= r) throw F();
						return e(n.subarray(i, ++i));
					}
					throw Error("Unknown extension " + t);
				}
			case 213: return (t = n[i]) == 114 ? (i++, K(n[i++] & 63, n[i++])) : H(2);
			case 214: return H(4);
			case 215: return H(8);
			case 216: return H(16);
			case 217: return t = n[i++], f >= i ? u.slice(i - d, (i += t) - d) : ee(t);
			case 218:
				if (t = g.getUint16(i), i += 2, t > r - i) throw F(i + t);
				return f >= i ? u.slice(i - d, (i += t) - d) : te(t);
			case 219:
				if (t = g.getUint32(i), i += 4, t > r - i) throw F(i + t);
				return f >= i ? u.slice(i - d, (i += t) - d) : ne(t);
			case 220: return t = g.getUint16(i), i += 2, I(t);
			case 221: return t = g.getUint32(i), i += 4, I(t);
			case 222: return t = g.getUint16(i), i += 2, L(t);
			case 223: return t = g.getUint32(i), i += 4, L(t);
			default:
				if (e >= 224) return e - 256;
				throw e === void 0 ? F() : Error("Unknown MessagePack token " + e);
		}
	}
}
var k = /^[a-zA-Z_$][a-zA-Z\d_$]*$/;
function A(e, t) {
	function n() {
		if (n.count++ > S) {
			let r;
			try {
				r = e.read = Function("r", "return function(){return " + (c.freezeData ? "Object.freeze" : "") + "({" + e.map((e) => e === "__proto__" ? "__proto_:r()" : k.test(e) ? e + ":r()" : "[" + JSON.stringify(e) + "]:r()").join(",") + "})}")(O);
			} catch {
				return S = 1e400, n();
			}
			return e.read0 = r, e.highByte === 0 && (e.read = j(t, e.read)), r();
		}
		let r = {};
		for (let t = 0, n = e.length; t < n; t++) {
			let n = e[t];
			n === "__proto__" && (n = "__proto_"), r[n] = O();
		}
		return c.freezeData ? Object.freeze(r) : r;
	}
	return n.count = 0, e.read0 = n, e.highByte === 0 ? j(t, n) : n;
}
var j = (e, t) => function() {
	let r = n[i++];
	if (r === 0) return t();
	let a = e < 32 ? -(e + (r << 5)) : e + (r << 5), o = l[a] || M()[a];
	if (!o) throw Error("Record id is not defined for " + a);
	return o.read ||= A(o, e), o.read();
};
function M() {
	let e = J(() => (n = null, c.getStructures()));
	return l = c._mergeStructures(e, l);
}
var N = P, ee = P, te = P, ne = P;
function P(e) {
	let r;
	if (e < 16 && (r = B(e))) return r;
	if (e > 64 && t) return t.decode(n.subarray(i, i += e));
	let a = i + e, o = [];
	for (r = ""; i < a;) {
		let e = n[i++];
		if (!(e & 128)) o.push(e);
		else if ((e & 224) == 192) {
			if (e < 194 || i >= a || (n[i] & 192) != 128) o.push(65533);
			else {
				let t = n[i++] & 63;
				o.push((e & 31) << 6 | t);
			}
		} else if ((e & 240) == 224) {
			let t = i < a ? n[i] : 0;
			if (i >= a || (t & 192) != 128 || e === 224 && t < 160 || e === 237 && t >= 160) o.push(65533);
			else if (++i >= a || (n[i] & 192) != 128) o.push(65533);
			else {
				let r = n[i++] & 63;
				o.push((e & 31) << 12 | (t & 63) << 6 | r);
			}
		} else if ((e & 248) == 240) {
			let t = i < a ? n[i] : 0;
			if (e > 244 || i >= a || (t & 192) != 128 || e === 240 && t < 144 || e === 244 && t >= 144) o.push(65533);
			else if (++i >= a || (n[i] & 192) != 128) o.push(65533);
			else {
				let r = n[i++] & 63;
				if (i >= a || (n[i] & 192) != 128) o.push(65533);
				else {
					let a = n[i++] & 63, s = (e & 7) << 18 | (t & 63) << 12 | r << 6 | a;
					s -= 65536, o.push(s >>> 10 & 1023 | 55296), o.push(56320 | s & 1023);
				}
			}
		} else o.push(65533);
		o.length >= 4096 && (r += R.apply(String, o), o.length = 0);
	}
	return o.length > 0 && (r += R.apply(String, o)), r;
}
function F(e) {
	let t = /* @__PURE__ */ Error("Unexpected end of MessagePack data");
	return t.incomplete = !0, e > r && i <= r && (t.missingBytes = e - r), t;
}
function I(e) {
	if (e > r - i || (_ -= e) < 0) throw F(i + e);
	let t = Array(e);
	for (let n = 0; n < e; n++) t[n] = O();
	return c.freezeData ? Object.freeze(t) : t;
}
function L(e) {
	if (e > (r - i) / 2) throw F(i + 2 * e);
	if (c.mapsAsObjects) {
		let t = {};
		for (let n = 0; n < e; n++) {
			let e = W();
			e === "__proto__" && (e = "__proto_"), t[e] = O();
		}
		return t;
	}
	{
		let t = /* @__PURE__ */ new Map();
		for (let n = 0; n < e; n++) t.set(O(), O());
		return t;
	}
}
var R = String.fromCharCode;
function z(e) {
	let t = i;
	if (n.latin1Slice) {
		let a = t + e;
		if (a > r) return;
		for (let e = t; e < a; e++) if ((n[e] & 128) > 0) return;
		return i = a, n.latin1Slice(t, a);
	}
	let a = Array(e);
	for (let r = 0; r < e; r++) {
		let e = n[i++];
		if ((e & 128) > 0) {
			i = t;
			return;
		}
		a[r] = e;
	}
	return R.apply(String, a);
}
function B(e) {
	if (e < 4) {
		if (e < 2) {
			if (e === 0) return "";
			{
				let e = n[i++];
				if ((e & 128) > 1) {
					--i;
					return;
				}
				return R(e);
			}
		}
		{
			let t = n[i++], r = n[i++];
			if ((t & 128) > 0 || (r & 128) > 0) {
				i -= 2;
				return;
			}
			if (e < 3) return R(t, r);
			let a = n[i++];
			if ((a & 128) > 0) {
				i -= 3;
				return;
			}
			return R(t, r, a);
		}
	}
	{
		let t = n[i++], r = n[i++], a = n[i++], o = n[i++];
		if ((t & 128) > 0 || (r & 128) > 0 || (a & 128) > 0 || (o & 128) > 0) {
			i -= 4;
			return;
		}
		if (e < 6) {
			if (e === 4) return R(t, r, a, o);
			{
				let e = n[i++];
				if ((e & 128) > 0) {
					i -= 5;
					return;
				}
				return R(t, r, a, o, e);
			}
		}
		if (e < 8) {
			let s = n[i++], c = n[i++];
			if ((s & 128) > 0 || (c & 128) > 0) {
				i -= 6;
				return;
			}
			if (e < 7) return R(t, r, a, o, s, c);
			let l = n[i++];
			if ((l & 128) > 0) {
				i -= 7;
				return;
			}
			return R(t, r, a, o, s, c, l);
		}
		{
			let s = n[i++], c = n[i++], l = n[i++], u = n[i++];
			if ((s & 128) > 0 || (c & 128) > 0 || (l & 128) > 0 || (u & 128) > 0) {
				i -= 8;
				return;
			}
			if (e < 10) {
				if (e === 8) return R(t, r, a, o, s, c, l, u);
				{
					let e = n[i++];
					if ((e & 128) > 0) {
						i -= 9;
						return;
					}
					return R(t, r, a, o, s, c, l, u, e);
				}
			}
			if (e < 12) {
				let d = n[i++], f = n[i++];
				if ((d & 128) > 0 || (f & 128) > 0) {
					i -= 10;
					return;
				}
				if (e < 11) return R(t, r, a, o, s, c, l, u, d, f);
				let p = n[i++];
				if ((p & 128) > 0) {
					i -= 11;
					return;
				}
				return R(t, r, a, o, s, c, l, u, d, f, p);
			}
			{
				let d = n[i++], f = n[i++], p = n[i++], m = n[i++];
				if ((d & 128) > 0 || (f & 128) > 0 || (p & 128) > 0 || (m & 128) > 0) {
					i -= 12;
					return;
				}
				if (e < 14) {
					if (e === 12) return R(t, r, a, o, s, c, l, u, d, f, p, m);
					{
						let e = n[i++];
						if ((e & 128) > 0) {
							i -= 13;
							return;
						}
						return R(t, r, a, o, s, c, l, u, d, f, p, m, e);
					}
				}
				{
					let h = n[i++], g = n[i++];
					if ((h & 128) > 0 || (g & 128) > 0) {
						i -= 14;
						return;
					}
					if (e < 15) return R(t, r, a, o, s, c, l, u, d, f, p, m, h, g);
					let _ = n[i++];
					if ((_ & 128) > 0) {
						i -= 15;
						return;
					}
					return R(t, r, a, o, s, c, l, u, d, f, p, m, h, g, _);
				}
			}
		}
	}
}
function re() {
	let e = n[i++], t;
	if (e < 192) t = e - 160;
	else switch (e) {
		case 217:
			t = n[i++];
			break;
		case 218:
			t = g.getUint16(i), i += 2;
			break;
		case 219:
			t = g.getUint32(i), i += 4;
			break;
		default: throw Error("Expected string");
	}
	return P(t);
}
function V(e) {
	return c.copyBuffers ? Uint8Array.prototype.slice.call(n, i, i += e) : n.subarray(i, i += e);
}
function H(e) {
	if (e >= r - i) throw F(i + 1 + e);
	let t = n[i++];
	if (h[t]) {
		let r;
		return h[t](n.subarray(i, r = i += e), (e) => {
			i = e;
			try {
				return O();
			} finally {
				i = r;
			}
		});
	}
	throw Error("Unknown extension type " + t);
}
var U = Array(4096);
function W() {
	let e = n[i++];
	if (e >= 160 && e < 192) {
		if (e -= 160, f >= i) return u.slice(i - d, (i += e) - d);
		if (!(f == 0 && r < 180)) return N(e);
	} else return i--, G(O());
	if (e > r - i) throw F(i + e);
	let t = (e << 5 ^ (e > 1 ? g.getUint16(i) : e > 0 ? n[i] : 0)) & 4095, a = U[t], o = i, s = i + e - 3, c, l = 0;
	if (a && a.bytes == e) {
		for (; o < s;) {
			if ((c = g.getUint32(o)) != a[l++]) {
				o = 0x70000000;
				break;
			}
			o += 4;
		}
		for (s += 3; o < s;) if ((c = n[o++]) != a[l++]) {
			o = 0x70000000;
			break;
		}
		if (o === s) return i = o, a.string;
		s -= 3, o = i;
	}
	for (a = [], U[t] = a, a.bytes = e; o < s;) c = g.getUint32(o), a.push(c), o += 4;
	for (s += 3; o < s;) c = n[o++], a.push(c);
	let p = e < 16 ? B(e) : z(e);
	return p == null ? a.string = N(e) : a.string = p;
}
function G(e) {
	if (typeof e == "string") return e;
	if (typeof e == "number" || typeof e == "boolean" || typeof e == "bigint") return e.toString();
	if (e == null) return e + "";
	if (c.allowArraysInMapKeys && Array.isArray(e) && e.flat().every((e) => [
		"string",
		"number",
		"boolean",
		"bigint"
	].includes(typeof e))) return e.flat().toString();
	throw Error(`Invalid property type for record: ${typeof e}. A MessagePack map with non-string keys can be decoded as a Map with mapsAsObjects: false`);
}
var K = (e, t) => {
	let n = O().map(G), r = e;
	t !== void 0 && (e = e < 32 ? -((t << 5) + e) : (t << 5) + e, n.highByte = t);
	let i = l[e];
	if (x || i && i.isShared) {
		let t = l.restoreStructures || (l.restoreStructures = []);
		e in t || (t[e] = i);
	}
	return l[e] = n, n.read = A(n, r), (n.read0 || n.read)();
};
h[0] = () => {}, h[0].noBuffer = !0, h[66] = (e) => {
	let t = e.byteLength % 8 || 8, n = BigInt(e[0] & 128 ? e[0] - 256 : e[0]);
	for (let r = 1; r < t; r++) n <<= BigInt(8), n += BigInt(e[r]);
	if (e.byteLength !== t) {
		let r = new DataView(e.buffer, e.byteOffset, e.byteLength), i = (e, t) => {
			let n = t - e;
			if (n <= 40) {
				let n = r.getBigUint64(e);
				for (let i = e + 8; i < t; i += 8) n <<= BigInt(64), n |= r.getBigUint64(i);
				return n;
			}
			let a = e + (n >> 4 << 3), o = i(e, a), s = i(a, t);
			return o << BigInt((t - a) * 8) | s;
		};
		n = n << BigInt((r.byteLength - t) * 8) | i(t, r.byteLength);
	}
	return n;
};
var q = {
	Error,
	EvalError,
	RangeError,
	ReferenceError,
	SyntaxError,
	TypeError,
	URIError,
	AggregateError: typeof AggregateError == "function" ? AggregateError : null
};
h[101] = () => {
	let e = O();
	if (e[0] === "AggregateError" && q.AggregateError) return new q.AggregateError(e[3] || [], e[1], { cause: e[2] });
	if (!q[e[0]]) {
		let t = Error(e[1], { cause: e[2] });
		return t.name = e[0], t;
	}
	return q[e[0]](e[1], { cause: e[2] });
}, h[105] = (e) => {
	if (c.structuredClone === !1) throw Error("Structured clone extension is disabled");
	let t = g.getUint32(i - 4);
	m ||= /* @__PURE__ */ new Map();
	let r = n[i], a;
	a = r >= 144 && r < 160 || r == 220 || r == 221 ? [] : r >= 128 && r < 144 || r == 222 || r == 223 ? /* @__PURE__ */ new Map() : (r >= 199 && r <= 201 || r >= 212 && r <= 216) && n[i + 1] === 115 ? /* @__PURE__ */ new Set() : {};
	let o = { target: a };
	m.set(t, o);
	let s = O();
	if (o.used) Object.assign(a, s);
	else return o.target = s;
	if (a instanceof Map) for (let [e, t] of s.entries()) a.set(e, t);
	if (a instanceof Set) for (let e of Array.from(s)) a.add(e);
	return a;
}, h[112] = (e) => {
	if (c.structuredClone === !1) throw Error("Structured clone extension is disabled");
	let t = g.getUint32(i - 4), n = m.get(t);
	return n.used = !0, n.target;
}, h[115] = () => new Set(O());
var ie = [
	"Int8",
	"Uint8",
	"Uint8Clamped",
	"Int16",
	"Uint16",
	"Int32",
	"Uint32",
	"Float32",
	"Float64",
	"BigInt64",
	"BigUint64"
].map((e) => e + "Array"), ae = typeof globalThis == "object" ? globalThis : window;
h[116] = (e) => {
	let t = e[0], n = Uint8Array.prototype.slice.call(e, 1).buffer, r = ie[t];
	if (!r) {
		if (t === 16) return n;
		if (t === 17) return new DataView(n);
		throw Error("Could not find typed array for code " + t);
	}
	return new ae[r](n);
}, h[120] = () => {
	let e = O();
	return new RegExp(e[0], e[1]);
};
var oe = [];
h[98] = (e) => {
	let t = (e[0] << 24) + (e[1] << 16) + (e[2] << 8) + e[3], n = i;
	return i += t - e.length, p = oe, p = [re(), re()], p.position0 = 0, p.position1 = 0, p.postBundlePosition = i, i = n, O();
}, h[255] = (e) => e.length == 4 ? /* @__PURE__ */ new Date((e[0] * 16777216 + (e[1] << 16) + (e[2] << 8) + e[3]) * 1e3) : e.length == 8 ? /* @__PURE__ */ new Date(((e[0] << 22) + (e[1] << 14) + (e[2] << 6) + (e[3] >> 2)) / 1e6 + ((e[3] & 3) * 4294967296 + e[4] * 16777216 + (e[5] << 16) + (e[6] << 8) + e[7]) * 1e3) : e.length == 12 ? /* @__PURE__ */ new Date(((e[0] << 24) + (e[1] << 16) + (e[2] << 8) + e[3]) / 1e6 + ((e[4] & 128 ? -0x1000000000000 : 0) + e[6] * 0x10000000000 + e[7] * 4294967296 + e[8] * 16777216 + (e[9] << 16) + (e[10] << 8) + e[11]) * 1e3) : /* @__PURE__ */ new Date("invalid");
function J(e) {
	c && c._onSaveState && c._onSaveState();
	let t = r, a = i, h = s, y = d, b = f, S = u, C = o, T = m, E = p, D = _, O = new Uint8Array(n.slice(0, r)), k = l, A = l.slice(0, l.length), j = c, M = x, N = v;
	v = 0;
	try {
		return e();
	} catch (e) {
		throw e && typeof e == "object" && w.add(e), e;
	} finally {
		r = t, i = a, s = h, d = y, f = b, u = S, o = C, m = T, p = E, _ = D, n = O, x = M, v = N, (l = k).splice(0, l.length, ...A), c = j, g = new DataView(n.buffer, n.byteOffset, n.byteLength);
	}
}
function Y() {
	l = m = n = null;
}
h.slice(0);
var X = Array(147);
for (let e = 0; e < 256; e++) X[e] = +("1e" + Math.floor(45.15 - e * .30103));
var Z = new C({ useRecords: !1 });
Z.unpack, Z.unpackMultiple, Z.unpack, new Uint8Array((/* @__PURE__ */ new Float32Array(1)).buffer, 0, 4), C.SUPPORTS_STRUCT_HOOKS = !0;
function se(e, t) {
	if (typeof t != "object" || !t) return t;
	if (typeof t == "object" && t && !Array.isArray(t)) {
		let n = Array.isArray(e) ? [...e] : { ...e };
		for (let [e, r] of Object.entries(t)) n[e] = se(n[e], r);
		return n;
	}
	if (t.length === 1) return t[0];
	let [n, r, i] = t;
	return e.slice(0, n) + i + e.slice(n + r);
}
// shared/patch/positional.ts
var ce = 0, le = 1, ue = 2, de = 4, et = 5, tt = 6, nt = 7, rt = 8, it = 128, at = 16;
function ot(e, t, n) {
	let { gap: r, kind: i } = st(t[0]), a = 1;
	return {
		ticks: r,
		patch: t.length > 1 ? ct(e, i, n, () => t[a++]) : {}
	};
}
function st(e) {
	let t = e;
	return {
		gap: Math.floor(t / 2 / rt),
		kind: Math.floor(t / 2) % rt,
		last: t % 2 == 1
	};
}
function ct(e, t, n, r) {
	if (t === ce) return lt(e, n, r);
	if (t === le) return e + 1;
	if (t === ue) return e - 1;
	if (t === nt) return e + r();
	if (t === de) return n[r()];
	if (t === et) return [
		r(),
		r(),
		r()
	];
	let i = r();
	return function(e, t) {
		typeof t == "string" && t.length <= at && e.length < it && e.push(t);
	}(n, i), typeof i == "object" && i ? [i] : i;
}
function lt(e, t, n) {
	let r = Array.isArray(e) ? void 0 : Object.keys(e), i = {};
	for (let a = 0;; a++) {
		let { gap: o, kind: s, last: c } = st(n());
		a += o;
		let l = s === tt ? "length" : r?.[a] ?? a;
		if (i[l] = ct(e[l], s, t, n), c) return i;
	}
}
// shared/receiver.ts
var ut = new C({
	useRecords: !1,
	mapsAsObjects: !0
}), dt = class {
	view = null;
	tick = 0;
	#e = [];
	read(e) {
		let t = typeof e == "string" ? JSON.parse(e) : this.#t(e);
		return (t.type === "view" || t.type === "patch") && (this.view = t.type === "view" ? t.view : se(this.view, t.patch), this.tick = t.tick), t;
	}
	#t(e) {
		let t = ut.unpackMultiple(e);
		if (typeof t[0] == "number") {
			let { ticks: e, patch: n } = ot(this.view, t, this.#e);
			return {
				type: "patch",
				tick: this.tick + e,
				patch: n
			};
		}
		let { words: n, ...r } = t[0];
		return n && (this.#e = n), r;
	}
}, en = 3e3, tn = [
	0,
	250,
	500,
	1e3
], nn = [
	e.left,
	e.refused,
	e.replaced
], rn = 1, an = class {
	#e;
	#t;
	#n;
	#r;
	#i;
	#a = 0;
	#o = 0;
	constructor(e, t) {
		this.#e = e, this.#t = t;
	}
	open() {
		this.#r = this.#s();
		let e = new this.#e.Socket(this.#e.url, "lantern.binary.1"), t = new dt(), n = () => e === this.#n, r;
		this.#n = e, e.binaryType = "arraybuffer", e.addEventListener("open", () => n() && this.send(this.#t.hello())), e.addEventListener("error", (e) => {
			r = e.message;
		}), e.addEventListener("close", ({ code: e }) => {
			n() && this.#l({
				final: nn.includes(e),
				code: e,
				cause: r
			});
		}), e.addEventListener("message", ({ data: e }) => {
			if (!n()) return;
			this.#a = performance.now();
			let r;
			try {
				r = t.read(new Uint8Array(e));
			} catch {
				return this.#l({
					final: !1,
					cause: "what it sent is not a Lantern message"
				});
			}
			r.type === "welcome" && (this.#o = 0), this.#t.message(r, t.view);
		}), this.#a = performance.now() + en, this.#c();
	}
	send(e) {
		return this.#n?.readyState === rn && (this.#n.send(JSON.stringify(e)), !0);
	}
	close() {
		this.#s()?.close();
	}
	#s() {
		let e = this.#n;
		return this.#r?.close(), this.#n = this.#r = void 0, clearTimeout(this.#i), e;
	}
	#c() {
		let { silenceMs: e } = this.#e, t = this.#a + e - performance.now();
		t > 0 ? this.#i = setTimeout(() => this.#c(), Math.min(t, e)) : this.#l({ final: !1 });
	}
	#l(e) {
		let t = this.#s();
		t?.terminate ? t.terminate() : t?.close(), e.final || (this.#i = setTimeout(() => this.open(), tn[Math.min(this.#o++, tn.length - 1)])), this.#t.lost(e);
	}
};
new Intl.Segmenter();
function on(e) {
	let t = e.replace(/[\s\p{Cc}]+/gu, " ").replace(/[\p{Cs}\p{Bidi_Control}\u200b]/gu, "").trim();
	return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(t) ? t : "";
}
// client/room-error.ts
var Q = class extends Error {
	name = "RoomError";
	code;
	constructor(e, t) {
		super(on(t)), this.code = e;
	}
}, sn = 5e3, cn = class {
	ended;
	#e;
	#t;
	#n;
	#r = () => {};
	#i;
	#a = "joining";
	#o;
	constructor(e, t, { name: n, role: r, token: i }, a) {
		this.#e = t, this.#i = i, this.#n = a, this.#t = new an({
			url: t.href,
			Socket: e,
			silenceMs: sn
		}, {
			hello: () => ({
				type: "hello",
				protocol: 1,
				name: n,
				role: r,
				token: this.#i
			}),
			message: (e, t) => this.#s(e, t),
			lost: (e) => this.#c(e)
		}), this.ended = new Promise((e, t) => {
			this.#r = (n) => {
				this.#t.close(), n ? t(n) : e();
			};
		}), this.#t.open();
	}
	send(e) {
		return this.#t.send(e);
	}
	leave() {
		this.#a = "leaving", this.send({ type: "leave" }) || this.#r();
	}
	#s(e, t) {
		this.#o = e.type === "error" ? e : void 0, e.type === "welcome" && (this.#i = e.token, this.#a !== "leaving" && (this.#a = "in"));
		try {
			this.#n.message(e, t);
		} catch (e) {
			this.#r(e);
		}
	}
	#c({ final: t, code: n, cause: r }) {
		if (n === e.left || this.#a === "leaving") this.#r();
		else if (t || this.#a === "joining") {
			let e = this.#o ?? {
				code: "unreachable",
				message: r || "it does not answer"
			};
			this.#r(new Q(e.code, `cannot play at ${this.#e}: ${e.message}`));
		} else this.#a === "in" && (this.#a = "returning", this.#n.lost?.());
	}
}, ln = class {
	link;
	ended;
	me = "";
	token = "";
	view = null;
	connected = !1;
	#e;
	#t = {
		change: /* @__PURE__ */ new Set(),
		refusal: /* @__PURE__ */ new Set(),
		message: /* @__PURE__ */ new Set()
	};
	#n;
	constructor(e, t, n) {
		this.link = t.href.replace(/^ws/, "http").replace(/\/ws\/(?=[^/]+$)/, "/r/"), this.#e = new cn(e, t, n, {
			message: (e, t) => this.#r(e, t),
			lost: () => this.#i()
		});
		let r = (e) => (this.#n = e ?? new Q("left", "This member has left the room."), this.#i(), e);
		this.ended = this.#e.ended.then(() => r(), r);
	}
	get seats() {
		return this.room.seats.filter(({ member: e }) => e === this.me).map(({ id: e }) => e);
	}
	send(e) {
		return this.connected && this.#e.send(e);
	}
	act(e, t = this.seats[0] ?? "") {
		return this.send({
			type: "input",
			seat: t,
			input: e
		});
	}
	on(e, t) {
		return this.#t[e].add(t), () => void this.#t[e].delete(t);
	}
	until(e) {
		let t = () => {};
		return new Promise((n, r) => {
			let i = () => {
				try {
					let t = e();
					t ? n(t) : this.#n && r(this.#n);
				} catch (e) {
					r(e);
				}
			};
			t = this.on("change", i), i();
		}).finally(t);
	}
	async leave() {
		this.#e.leave(), await this.ended;
	}
	#r(e, t) {
		e.type === "welcome" && ([this.me, this.token] = [e.member, e.token]), e.type === "room" && (e.match?.number !== this.room?.match?.number && (this.view = null), [this.room, this.connected] = [e, !0]), (e.type === "view" || e.type === "patch") && (this.view = t), this.#a("message", e), e.type === "error" && this.#a("refusal", e), [
			"room",
			"view",
			"patch"
		].includes(e.type) && this.#a("change", void 0);
	}
	#i() {
		this.connected = !1, this.#a("change", void 0);
	}
	#a(e, t) {
		for (let n of [...this.#t[e]]) try {
			n(t);
		} catch (e) {
			queueMicrotask(() => {
				throw e;
			});
		}
	}
};
// client/request-room.ts
async function un(e, t) {
	let n = {
		method: "POST",
		body: JSON.stringify({ password: t }),
		signal: AbortSignal.timeout(1e4)
	}, r = await fetch(new URL("api/rooms", e), n).catch(({ cause: t, message: n }) => {
		throw new Q("unreachable", `${e} does not answer: ${t?.message || n}`);
	}), { type: i, code: a, token: o, message: s } = await r.json().catch(() => ({}));
	if (a && o) return {
		code: a,
		token: o
	};
	throw i === "error" && a && s ? new Q(a, s) : new Q("unreachable", `${e} is not a Lantern server: it answered ${r.status}.`);
}
// client/index.ts
async function $(e, t = {}) {
	let n = function(e) {
		let [, t, n, r] = /^(?:(?:http|ws)(s?):\/\/)?(.+)\/(?:r|ws)\/([^/?#]+)/i.exec(e.trim()) ?? [], i = `ws${t ?? ""}://${n}/ws/${(r ?? "").replace(/[\s-]/g, "").toUpperCase()}`;
		return r && URL.canParse(i) ? new URL(i) : void 0;
	}(String(e));
	if (!n) throw new Q("bad-link", `${e} is not a room's link, such as http://192.168.1.20:3000/r/BCDF.`);
	let r = new ln(globalThis.WebSocket ?? (await import("ws")).WebSocket, n, t);
	return await r.until(() => r.connected), r;
}
async function dn(e, { password: t, ...n } = {}) {
	if (!/^https?:\/\//i.test(e) || !URL.canParse(e)) throw new Q("bad-link", `${e} is not a server's link, such as http://192.168.1.20:3000/.`);
	let r = new URL(e);
	r.pathname = r.pathname.replace(/\/?$/, "/");
	let { code: i, token: a } = await un(r, t);
	return $(new URL(`r/${i}`, r).href, {
		...n,
		token: a
	});
}
export { Q as RoomError, dn as createRoom, $ as joinRoom };
