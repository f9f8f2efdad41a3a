import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  combineRepeats
} from "./chunk-KSGC2BZU.js";
import {
  FIELD_NAMES,
  VERDICT_SYMBOL,
  asLine,
  blocksOf,
  classOf,
  cleanText,
  fieldsOf,
  hasVerdicts,
  isBlank,
  isCsv,
  isMarkdown,
  lineOf,
  markdownTables,
  nameKey,
  parseCsv,
  verdictOf,
  writtenId
} from "./chunk-BZJNAQAR.js";
import {
  findFiles
} from "./chunk-LYYENPND.js";
import {
  groupBy
} from "./chunk-CX2UEOV5.js";
import {
  digest
} from "./chunk-QLSRHI7M.js";
import {
  parseJson,
  parseJsonLines
} from "./chunk-Q3IFRQBG.js";
import {
  anyOf,
  checkFormat,
  checkTypos,
  entriesOf,
  isRecord,
  partOf,
  placeOf,
  show,
  suggest,
  validate,
  valueAt
} from "./chunk-5SMHRKIU.js";
import {
  LIMITS,
  checkCount,
  checkLinks,
  exists,
  nestingError,
  occurrences,
  readText
} from "./chunk-6MNVV2VR.js";
import {
  Boolean as Boolean2,
  Literal,
  Number,
  Record,
  String as String2,
  Unknown,
  Unsafe,
  _Array_,
  _Object_,
  nullable,
  oneOf,
  optional,
  text
} from "./chunk-JUNYBI5A.js";
import {
  InputError
} from "./chunk-44XPK3YV.js";
import {
  clip,
  oneLine,
  unwrap
} from "./chunk-UPM3GFFS.js";
import {
  __commonJS,
  __toESM
} from "./chunk-E6AZRTMP.js";

// node_modules/xmlchars/xml/1.0/ed5.js
var require_ed5 = __commonJS({
  "node_modules/xmlchars/xml/1.0/ed5.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.CHAR = "	\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}";
    exports.S = " 	\r\n";
    exports.NAME_START_CHAR = ":A-Z_a-z\xC0-\xD6\xD8-\xF6\xF8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\u{10000}-\u{EFFFF}";
    exports.NAME_CHAR = "-" + exports.NAME_START_CHAR + ".0-9\xB7\u0300-\u036F\u203F-\u2040";
    exports.CHAR_RE = new RegExp("^[" + exports.CHAR + "]$", "u");
    exports.S_RE = new RegExp("^[" + exports.S + "]+$", "u");
    exports.NAME_START_CHAR_RE = new RegExp("^[" + exports.NAME_START_CHAR + "]$", "u");
    exports.NAME_CHAR_RE = new RegExp("^[" + exports.NAME_CHAR + "]$", "u");
    exports.NAME_RE = new RegExp("^[" + exports.NAME_START_CHAR + "][" + exports.NAME_CHAR + "]*$", "u");
    exports.NMTOKEN_RE = new RegExp("^[" + exports.NAME_CHAR + "]+$", "u");
    var TAB = 9;
    var NL = 10;
    var CR = 13;
    var SPACE = 32;
    exports.S_LIST = [SPACE, NL, CR, TAB];
    function isChar(c) {
      return c >= SPACE && c <= 55295 || c === NL || c === CR || c === TAB || c >= 57344 && c <= 65533 || c >= 65536 && c <= 1114111;
    }
    exports.isChar = isChar;
    function isS(c) {
      return c === SPACE || c === NL || c === CR || c === TAB;
    }
    exports.isS = isS;
    function isNameStartChar(c) {
      return c >= 65 && c <= 90 || c >= 97 && c <= 122 || c === 58 || c === 95 || c === 8204 || c === 8205 || c >= 192 && c <= 214 || c >= 216 && c <= 246 || c >= 248 && c <= 767 || c >= 880 && c <= 893 || c >= 895 && c <= 8191 || c >= 8304 && c <= 8591 || c >= 11264 && c <= 12271 || c >= 12289 && c <= 55295 || c >= 63744 && c <= 64975 || c >= 65008 && c <= 65533 || c >= 65536 && c <= 983039;
    }
    exports.isNameStartChar = isNameStartChar;
    function isNameChar(c) {
      return isNameStartChar(c) || c >= 48 && c <= 57 || c === 45 || c === 46 || c === 183 || c >= 768 && c <= 879 || c >= 8255 && c <= 8256;
    }
    exports.isNameChar = isNameChar;
  }
});

// node_modules/xmlchars/xml/1.1/ed2.js
var require_ed2 = __commonJS({
  "node_modules/xmlchars/xml/1.1/ed2.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.CHAR = "-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}";
    exports.RESTRICTED_CHAR = "-\b\v\f-\x7F-\x84\x86-\x9F";
    exports.S = " 	\r\n";
    exports.NAME_START_CHAR = ":A-Z_a-z\xC0-\xD6\xD8-\xF6\xF8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\u{10000}-\u{EFFFF}";
    exports.NAME_CHAR = "-" + exports.NAME_START_CHAR + ".0-9\xB7\u0300-\u036F\u203F-\u2040";
    exports.CHAR_RE = new RegExp("^[" + exports.CHAR + "]$", "u");
    exports.RESTRICTED_CHAR_RE = new RegExp("^[" + exports.RESTRICTED_CHAR + "]$", "u");
    exports.S_RE = new RegExp("^[" + exports.S + "]+$", "u");
    exports.NAME_START_CHAR_RE = new RegExp("^[" + exports.NAME_START_CHAR + "]$", "u");
    exports.NAME_CHAR_RE = new RegExp("^[" + exports.NAME_CHAR + "]$", "u");
    exports.NAME_RE = new RegExp("^[" + exports.NAME_START_CHAR + "][" + exports.NAME_CHAR + "]*$", "u");
    exports.NMTOKEN_RE = new RegExp("^[" + exports.NAME_CHAR + "]+$", "u");
    var TAB = 9;
    var NL = 10;
    var CR = 13;
    var SPACE = 32;
    exports.S_LIST = [SPACE, NL, CR, TAB];
    function isChar(c) {
      return c >= 1 && c <= 55295 || c >= 57344 && c <= 65533 || c >= 65536 && c <= 1114111;
    }
    exports.isChar = isChar;
    function isRestrictedChar(c) {
      return c >= 1 && c <= 8 || c === 11 || c === 12 || c >= 14 && c <= 31 || c >= 127 && c <= 132 || c >= 134 && c <= 159;
    }
    exports.isRestrictedChar = isRestrictedChar;
    function isCharAndNotRestricted(c) {
      return c === 9 || c === 10 || c === 13 || c > 31 && c < 127 || c === 133 || c > 159 && c <= 55295 || c >= 57344 && c <= 65533 || c >= 65536 && c <= 1114111;
    }
    exports.isCharAndNotRestricted = isCharAndNotRestricted;
    function isS(c) {
      return c === SPACE || c === NL || c === CR || c === TAB;
    }
    exports.isS = isS;
    function isNameStartChar(c) {
      return c >= 65 && c <= 90 || c >= 97 && c <= 122 || c === 58 || c === 95 || c === 8204 || c === 8205 || c >= 192 && c <= 214 || c >= 216 && c <= 246 || c >= 248 && c <= 767 || c >= 880 && c <= 893 || c >= 895 && c <= 8191 || c >= 8304 && c <= 8591 || c >= 11264 && c <= 12271 || c >= 12289 && c <= 55295 || c >= 63744 && c <= 64975 || c >= 65008 && c <= 65533 || c >= 65536 && c <= 983039;
    }
    exports.isNameStartChar = isNameStartChar;
    function isNameChar(c) {
      return isNameStartChar(c) || c >= 48 && c <= 57 || c === 45 || c === 46 || c === 183 || c >= 768 && c <= 879 || c >= 8255 && c <= 8256;
    }
    exports.isNameChar = isNameChar;
  }
});

// node_modules/xmlchars/xmlns/1.0/ed3.js
var require_ed3 = __commonJS({
  "node_modules/xmlchars/xmlns/1.0/ed3.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.NC_NAME_START_CHAR = "A-Z_a-z\xC0-\xD6\xD8-\xF6\xF8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\u{10000}-\u{EFFFF}";
    exports.NC_NAME_CHAR = "-" + exports.NC_NAME_START_CHAR + ".0-9\xB7\u0300-\u036F\u203F-\u2040";
    exports.NC_NAME_START_CHAR_RE = new RegExp("^[" + exports.NC_NAME_START_CHAR + "]$", "u");
    exports.NC_NAME_CHAR_RE = new RegExp("^[" + exports.NC_NAME_CHAR + "]$", "u");
    exports.NC_NAME_RE = new RegExp("^[" + exports.NC_NAME_START_CHAR + "][" + exports.NC_NAME_CHAR + "]*$", "u");
    function isNCNameStartChar(c) {
      return c >= 65 && c <= 90 || c === 95 || c >= 97 && c <= 122 || c >= 192 && c <= 214 || c >= 216 && c <= 246 || c >= 248 && c <= 767 || c >= 880 && c <= 893 || c >= 895 && c <= 8191 || c >= 8204 && c <= 8205 || c >= 8304 && c <= 8591 || c >= 11264 && c <= 12271 || c >= 12289 && c <= 55295 || c >= 63744 && c <= 64975 || c >= 65008 && c <= 65533 || c >= 65536 && c <= 983039;
    }
    exports.isNCNameStartChar = isNCNameStartChar;
    function isNCNameChar(c) {
      return isNCNameStartChar(c) || (c === 45 || c === 46 || c >= 48 && c <= 57 || c === 183 || c >= 768 && c <= 879 || c >= 8255 && c <= 8256);
    }
    exports.isNCNameChar = isNCNameChar;
  }
});

// node_modules/saxes/saxes.js
var require_saxes = __commonJS({
  "node_modules/saxes/saxes.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.SaxesParser = exports.EVENTS = void 0;
    var ed5 = require_ed5();
    var ed2 = require_ed2();
    var NSed3 = require_ed3();
    var isS = ed5.isS;
    var isChar10 = ed5.isChar;
    var isNameStartChar = ed5.isNameStartChar;
    var isNameChar = ed5.isNameChar;
    var S_LIST = ed5.S_LIST;
    var NAME_RE = ed5.NAME_RE;
    var isChar11 = ed2.isChar;
    var isNCNameStartChar = NSed3.isNCNameStartChar;
    var isNCNameChar = NSed3.isNCNameChar;
    var NC_NAME_RE = NSed3.NC_NAME_RE;
    var XML_NAMESPACE = "http://www.w3.org/XML/1998/namespace";
    var XMLNS_NAMESPACE = "http://www.w3.org/2000/xmlns/";
    var rootNS = {
      // eslint-disable-next-line @typescript-eslint/no-explicit-any, @typescript-eslint/no-unsafe-assignment
      __proto__: null,
      xml: XML_NAMESPACE,
      xmlns: XMLNS_NAMESPACE
    };
    var XML_ENTITIES = {
      // eslint-disable-next-line @typescript-eslint/no-explicit-any, @typescript-eslint/no-unsafe-assignment
      __proto__: null,
      amp: "&",
      gt: ">",
      lt: "<",
      quot: '"',
      apos: "'"
    };
    var EOC = -1;
    var NL_LIKE = -2;
    var S_BEGIN = 0;
    var S_BEGIN_WHITESPACE = 1;
    var S_DOCTYPE = 2;
    var S_DOCTYPE_QUOTE = 3;
    var S_DTD = 4;
    var S_DTD_QUOTED = 5;
    var S_DTD_OPEN_WAKA = 6;
    var S_DTD_OPEN_WAKA_BANG = 7;
    var S_DTD_COMMENT = 8;
    var S_DTD_COMMENT_ENDING = 9;
    var S_DTD_COMMENT_ENDED = 10;
    var S_DTD_PI = 11;
    var S_DTD_PI_ENDING = 12;
    var S_TEXT = 13;
    var S_ENTITY = 14;
    var S_OPEN_WAKA = 15;
    var S_OPEN_WAKA_BANG = 16;
    var S_COMMENT = 17;
    var S_COMMENT_ENDING = 18;
    var S_COMMENT_ENDED = 19;
    var S_CDATA = 20;
    var S_CDATA_ENDING = 21;
    var S_CDATA_ENDING_2 = 22;
    var S_PI_FIRST_CHAR = 23;
    var S_PI_REST = 24;
    var S_PI_BODY = 25;
    var S_PI_ENDING = 26;
    var S_XML_DECL_NAME_START = 27;
    var S_XML_DECL_NAME = 28;
    var S_XML_DECL_EQ = 29;
    var S_XML_DECL_VALUE_START = 30;
    var S_XML_DECL_VALUE = 31;
    var S_XML_DECL_SEPARATOR = 32;
    var S_XML_DECL_ENDING = 33;
    var S_OPEN_TAG = 34;
    var S_OPEN_TAG_SLASH = 35;
    var S_ATTRIB = 36;
    var S_ATTRIB_NAME = 37;
    var S_ATTRIB_NAME_SAW_WHITE = 38;
    var S_ATTRIB_VALUE = 39;
    var S_ATTRIB_VALUE_QUOTED = 40;
    var S_ATTRIB_VALUE_CLOSED = 41;
    var S_ATTRIB_VALUE_UNQUOTED = 42;
    var S_CLOSE_TAG = 43;
    var S_CLOSE_TAG_SAW_WHITE = 44;
    var TAB = 9;
    var NL = 10;
    var CR = 13;
    var SPACE = 32;
    var BANG = 33;
    var DQUOTE = 34;
    var AMP = 38;
    var SQUOTE = 39;
    var MINUS = 45;
    var FORWARD_SLASH = 47;
    var SEMICOLON = 59;
    var LESS = 60;
    var EQUAL = 61;
    var GREATER = 62;
    var QUESTION = 63;
    var OPEN_BRACKET = 91;
    var CLOSE_BRACKET = 93;
    var NEL = 133;
    var LS = 8232;
    var isQuote = (c) => c === DQUOTE || c === SQUOTE;
    var QUOTES = [DQUOTE, SQUOTE];
    var DOCTYPE_TERMINATOR = [...QUOTES, OPEN_BRACKET, GREATER];
    var DTD_TERMINATOR = [...QUOTES, LESS, CLOSE_BRACKET];
    var XML_DECL_NAME_TERMINATOR = [EQUAL, QUESTION, ...S_LIST];
    var ATTRIB_VALUE_UNQUOTED_TERMINATOR = [...S_LIST, GREATER, AMP, LESS];
    function nsPairCheck(parser, prefix, uri) {
      switch (prefix) {
        case "xml":
          if (uri !== XML_NAMESPACE) {
            parser.fail(`xml prefix must be bound to ${XML_NAMESPACE}.`);
          }
          break;
        case "xmlns":
          if (uri !== XMLNS_NAMESPACE) {
            parser.fail(`xmlns prefix must be bound to ${XMLNS_NAMESPACE}.`);
          }
          break;
        default:
      }
      switch (uri) {
        case XMLNS_NAMESPACE:
          parser.fail(prefix === "" ? `the default namespace may not be set to ${uri}.` : `may not assign a prefix (even "xmlns") to the URI ${XMLNS_NAMESPACE}.`);
          break;
        case XML_NAMESPACE:
          switch (prefix) {
            case "xml":
              break;
            case "":
              parser.fail(`the default namespace may not be set to ${uri}.`);
              break;
            default:
              parser.fail("may not assign the xml namespace to another prefix.");
          }
          break;
        default:
      }
    }
    function nsMappingCheck(parser, mapping) {
      for (const local of Object.keys(mapping)) {
        nsPairCheck(parser, local, mapping[local]);
      }
    }
    var isNCName = (name) => NC_NAME_RE.test(name);
    var isName = (name) => NAME_RE.test(name);
    var FORBIDDEN_START = 0;
    var FORBIDDEN_BRACKET = 1;
    var FORBIDDEN_BRACKET_BRACKET = 2;
    exports.EVENTS = [
      "xmldecl",
      "text",
      "processinginstruction",
      "doctype",
      "comment",
      "opentagstart",
      "attribute",
      "opentag",
      "closetag",
      "cdata",
      "error",
      "end",
      "ready"
    ];
    var EVENT_NAME_TO_HANDLER_NAME = {
      xmldecl: "xmldeclHandler",
      text: "textHandler",
      processinginstruction: "piHandler",
      doctype: "doctypeHandler",
      comment: "commentHandler",
      opentagstart: "openTagStartHandler",
      attribute: "attributeHandler",
      opentag: "openTagHandler",
      closetag: "closeTagHandler",
      cdata: "cdataHandler",
      error: "errorHandler",
      end: "endHandler",
      ready: "readyHandler"
    };
    var SaxesParser2 = class {
      /**
       * @param opt The parser options.
       */
      constructor(opt) {
        this.opt = opt !== null && opt !== void 0 ? opt : {};
        this.fragmentOpt = !!this.opt.fragment;
        const xmlnsOpt = this.xmlnsOpt = !!this.opt.xmlns;
        this.trackPosition = this.opt.position !== false;
        this.fileName = this.opt.fileName;
        if (xmlnsOpt) {
          this.nameStartCheck = isNCNameStartChar;
          this.nameCheck = isNCNameChar;
          this.isName = isNCName;
          this.processAttribs = this.processAttribsNS;
          this.pushAttrib = this.pushAttribNS;
          this.ns = Object.assign({ __proto__: null }, rootNS);
          const additional = this.opt.additionalNamespaces;
          if (additional != null) {
            nsMappingCheck(this, additional);
            Object.assign(this.ns, additional);
          }
        } else {
          this.nameStartCheck = isNameStartChar;
          this.nameCheck = isNameChar;
          this.isName = isName;
          this.processAttribs = this.processAttribsPlain;
          this.pushAttrib = this.pushAttribPlain;
        }
        this.stateTable = [
          /* eslint-disable @typescript-eslint/unbound-method */
          this.sBegin,
          this.sBeginWhitespace,
          this.sDoctype,
          this.sDoctypeQuote,
          this.sDTD,
          this.sDTDQuoted,
          this.sDTDOpenWaka,
          this.sDTDOpenWakaBang,
          this.sDTDComment,
          this.sDTDCommentEnding,
          this.sDTDCommentEnded,
          this.sDTDPI,
          this.sDTDPIEnding,
          this.sText,
          this.sEntity,
          this.sOpenWaka,
          this.sOpenWakaBang,
          this.sComment,
          this.sCommentEnding,
          this.sCommentEnded,
          this.sCData,
          this.sCDataEnding,
          this.sCDataEnding2,
          this.sPIFirstChar,
          this.sPIRest,
          this.sPIBody,
          this.sPIEnding,
          this.sXMLDeclNameStart,
          this.sXMLDeclName,
          this.sXMLDeclEq,
          this.sXMLDeclValueStart,
          this.sXMLDeclValue,
          this.sXMLDeclSeparator,
          this.sXMLDeclEnding,
          this.sOpenTag,
          this.sOpenTagSlash,
          this.sAttrib,
          this.sAttribName,
          this.sAttribNameSawWhite,
          this.sAttribValue,
          this.sAttribValueQuoted,
          this.sAttribValueClosed,
          this.sAttribValueUnquoted,
          this.sCloseTag,
          this.sCloseTagSawWhite
          /* eslint-enable @typescript-eslint/unbound-method */
        ];
        this._init();
      }
      /**
       * Indicates whether or not the parser is closed. If ``true``, wait for
       * the ``ready`` event to write again.
       */
      get closed() {
        return this._closed;
      }
      _init() {
        var _a;
        this.openWakaBang = "";
        this.text = "";
        this.name = "";
        this.piTarget = "";
        this.entity = "";
        this.q = null;
        this.tags = [];
        this.tag = null;
        this.topNS = null;
        this.chunk = "";
        this.chunkPosition = 0;
        this.i = 0;
        this.prevI = 0;
        this.carriedFromPrevious = void 0;
        this.forbiddenState = FORBIDDEN_START;
        this.attribList = [];
        const { fragmentOpt } = this;
        this.state = fragmentOpt ? S_TEXT : S_BEGIN;
        this.reportedTextBeforeRoot = this.reportedTextAfterRoot = this.closedRoot = this.sawRoot = fragmentOpt;
        this.xmlDeclPossible = !fragmentOpt;
        this.xmlDeclExpects = ["version"];
        this.entityReturnState = void 0;
        let { defaultXMLVersion } = this.opt;
        if (defaultXMLVersion === void 0) {
          if (this.opt.forceXMLVersion === true) {
            throw new Error("forceXMLVersion set but defaultXMLVersion is not set");
          }
          defaultXMLVersion = "1.0";
        }
        this.setXMLVersion(defaultXMLVersion);
        this.positionAtNewLine = 0;
        this.doctype = false;
        this._closed = false;
        this.xmlDecl = {
          version: void 0,
          encoding: void 0,
          standalone: void 0
        };
        this.line = 1;
        this.column = 0;
        this.ENTITIES = Object.create(XML_ENTITIES);
        (_a = this.readyHandler) === null || _a === void 0 ? void 0 : _a.call(this);
      }
      /**
       * The stream position the parser is currently looking at. This field is
       * zero-based.
       *
       * This field is not based on counting Unicode characters but is to be
       * interpreted as a plain index into a JavaScript string.
       */
      get position() {
        return this.chunkPosition + this.i;
      }
      /**
       * The column number of the next character to be read by the parser.  *
       * This field is zero-based. (The first column in a line is 0.)
       *
       * This field reports the index at which the next character would be in the
       * line if the line were represented as a JavaScript string.  Note that this
       * *can* be different to a count based on the number of *Unicode characters*
       * due to how JavaScript handles astral plane characters.
       *
       * See [[column]] for a number that corresponds to a count of Unicode
       * characters.
       */
      get columnIndex() {
        return this.position - this.positionAtNewLine;
      }
      /**
       * Set an event listener on an event. The parser supports one handler per
       * event type. If you try to set an event handler over an existing handler,
       * the old handler is silently overwritten.
       *
       * @param name The event to listen to.
       *
       * @param handler The handler to set.
       */
      on(name, handler) {
        this[EVENT_NAME_TO_HANDLER_NAME[name]] = handler;
      }
      /**
       * Unset an event handler.
       *
       * @parma name The event to stop listening to.
       */
      off(name) {
        this[EVENT_NAME_TO_HANDLER_NAME[name]] = void 0;
      }
      /**
       * Make an error object. The error object will have a message that contains
       * the ``fileName`` option passed at the creation of the parser. If position
       * tracking was turned on, it will also have line and column number
       * information.
       *
       * @param message The message describing the error to report.
       *
       * @returns An error object with a properly formatted message.
       */
      makeError(message) {
        var _a;
        let msg = (_a = this.fileName) !== null && _a !== void 0 ? _a : "";
        if (this.trackPosition) {
          if (msg.length > 0) {
            msg += ":";
          }
          msg += `${this.line}:${this.column}`;
        }
        if (msg.length > 0) {
          msg += ": ";
        }
        return new Error(msg + message);
      }
      /**
       * Report a parsing error. This method is made public so that client code may
       * check for issues that are outside the scope of this project and can report
       * errors.
       *
       * @param message The error to report.
       *
       * @returns this
       */
      fail(message) {
        const err = this.makeError(message);
        const handler = this.errorHandler;
        if (handler === void 0) {
          throw err;
        } else {
          handler(err);
        }
        return this;
      }
      /**
       * Write a XML data to the parser.
       *
       * @param chunk The XML data to write.
       *
       * @returns this
       */
      // We do need object for the type here. Yes, it often causes problems
      // but not in this case.
      write(chunk) {
        if (this.closed) {
          return this.fail("cannot write after close; assign an onready handler.");
        }
        let end = false;
        if (chunk === null) {
          end = true;
          chunk = "";
        } else if (typeof chunk === "object") {
          chunk = chunk.toString();
        }
        if (this.carriedFromPrevious !== void 0) {
          chunk = `${this.carriedFromPrevious}${chunk}`;
          this.carriedFromPrevious = void 0;
        }
        let limit = chunk.length;
        const lastCode = chunk.charCodeAt(limit - 1);
        if (!end && // A trailing CR or surrogate must be carried over to the next
        // chunk.
        (lastCode === CR || lastCode >= 55296 && lastCode <= 56319)) {
          this.carriedFromPrevious = chunk[limit - 1];
          limit--;
          chunk = chunk.slice(0, limit);
        }
        const { stateTable } = this;
        this.chunk = chunk;
        this.i = 0;
        while (this.i < limit) {
          stateTable[this.state].call(this);
        }
        this.chunkPosition += limit;
        return end ? this.end() : this;
      }
      /**
       * Close the current stream. Perform final well-formedness checks and reset
       * the parser tstate.
       *
       * @returns this
       */
      close() {
        return this.write(null);
      }
      /**
       * Get a single code point out of the current chunk. This updates the current
       * position if we do position tracking.
       *
       * This is the algorithm to use for XML 1.0.
       *
       * @returns The character read.
       */
      getCode10() {
        const { chunk, i } = this;
        this.prevI = i;
        this.i = i + 1;
        if (i >= chunk.length) {
          return EOC;
        }
        const code = chunk.charCodeAt(i);
        this.column++;
        if (code < 55296) {
          if (code >= SPACE || code === TAB) {
            return code;
          }
          switch (code) {
            case NL:
              this.line++;
              this.column = 0;
              this.positionAtNewLine = this.position;
              return NL;
            case CR:
              if (chunk.charCodeAt(i + 1) === NL) {
                this.i = i + 2;
              }
              this.line++;
              this.column = 0;
              this.positionAtNewLine = this.position;
              return NL_LIKE;
            default:
              this.fail("disallowed character.");
              return code;
          }
        }
        if (code > 56319) {
          if (!(code >= 57344 && code <= 65533)) {
            this.fail("disallowed character.");
          }
          return code;
        }
        const final = 65536 + (code - 55296) * 1024 + (chunk.charCodeAt(i + 1) - 56320);
        this.i = i + 2;
        if (final > 1114111) {
          this.fail("disallowed character.");
        }
        return final;
      }
      /**
       * Get a single code point out of the current chunk. This updates the current
       * position if we do position tracking.
       *
       * This is the algorithm to use for XML 1.1.
       *
       * @returns {number} The character read.
       */
      getCode11() {
        const { chunk, i } = this;
        this.prevI = i;
        this.i = i + 1;
        if (i >= chunk.length) {
          return EOC;
        }
        const code = chunk.charCodeAt(i);
        this.column++;
        if (code < 55296) {
          if (code > 31 && code < 127 || code > 159 && code !== LS || code === TAB) {
            return code;
          }
          switch (code) {
            case NL:
              this.line++;
              this.column = 0;
              this.positionAtNewLine = this.position;
              return NL;
            case CR: {
              const next = chunk.charCodeAt(i + 1);
              if (next === NL || next === NEL) {
                this.i = i + 2;
              }
            }
            /* yes, fall through */
            case NEL:
            // 0x85
            case LS:
              this.line++;
              this.column = 0;
              this.positionAtNewLine = this.position;
              return NL_LIKE;
            default:
              this.fail("disallowed character.");
              return code;
          }
        }
        if (code > 56319) {
          if (!(code >= 57344 && code <= 65533)) {
            this.fail("disallowed character.");
          }
          return code;
        }
        const final = 65536 + (code - 55296) * 1024 + (chunk.charCodeAt(i + 1) - 56320);
        this.i = i + 2;
        if (final > 1114111) {
          this.fail("disallowed character.");
        }
        return final;
      }
      /**
       * Like ``getCode`` but with the return value normalized so that ``NL`` is
       * returned for ``NL_LIKE``.
       */
      getCodeNorm() {
        const c = this.getCode();
        return c === NL_LIKE ? NL : c;
      }
      unget() {
        this.i = this.prevI;
        this.column--;
      }
      /**
       * Capture characters into a buffer until encountering one of a set of
       * characters.
       *
       * @param chars An array of codepoints. Encountering a character in the array
       * ends the capture. (``chars`` may safely contain ``NL``.)
       *
       * @return The character code that made the capture end, or ``EOC`` if we hit
       * the end of the chunk. The return value cannot be NL_LIKE: NL is returned
       * instead.
       */
      captureTo(chars) {
        let { i: start } = this;
        const { chunk } = this;
        while (true) {
          const c = this.getCode();
          const isNLLike = c === NL_LIKE;
          const final = isNLLike ? NL : c;
          if (final === EOC || chars.includes(final)) {
            this.text += chunk.slice(start, this.prevI);
            return final;
          }
          if (isNLLike) {
            this.text += `${chunk.slice(start, this.prevI)}
`;
            start = this.i;
          }
        }
      }
      /**
       * Capture characters into a buffer until encountering a character.
       *
       * @param char The codepoint that ends the capture. **NOTE ``char`` MAY NOT
       * CONTAIN ``NL``.** Passing ``NL`` will result in buggy behavior.
       *
       * @return ``true`` if we ran into the character. Otherwise, we ran into the
       * end of the current chunk.
       */
      captureToChar(char) {
        let { i: start } = this;
        const { chunk } = this;
        while (true) {
          let c = this.getCode();
          switch (c) {
            case NL_LIKE:
              this.text += `${chunk.slice(start, this.prevI)}
`;
              start = this.i;
              c = NL;
              break;
            case EOC:
              this.text += chunk.slice(start);
              return false;
            default:
          }
          if (c === char) {
            this.text += chunk.slice(start, this.prevI);
            return true;
          }
        }
      }
      /**
       * Capture characters that satisfy ``isNameChar`` into the ``name`` field of
       * this parser.
       *
       * @return The character code that made the test fail, or ``EOC`` if we hit
       * the end of the chunk. The return value cannot be NL_LIKE: NL is returned
       * instead.
       */
      captureNameChars() {
        const { chunk, i: start } = this;
        while (true) {
          const c = this.getCode();
          if (c === EOC) {
            this.name += chunk.slice(start);
            return EOC;
          }
          if (!isNameChar(c)) {
            this.name += chunk.slice(start, this.prevI);
            return c === NL_LIKE ? NL : c;
          }
        }
      }
      /**
       * Skip white spaces.
       *
       * @return The character that ended the skip, or ``EOC`` if we hit
       * the end of the chunk. The return value cannot be NL_LIKE: NL is returned
       * instead.
       */
      skipSpaces() {
        while (true) {
          const c = this.getCodeNorm();
          if (c === EOC || !isS(c)) {
            return c;
          }
        }
      }
      setXMLVersion(version) {
        this.currentXMLVersion = version;
        if (version === "1.0") {
          this.isChar = isChar10;
          this.getCode = this.getCode10;
        } else {
          this.isChar = isChar11;
          this.getCode = this.getCode11;
        }
      }
      // STATE ENGINE METHODS
      // This needs to be a state separate from S_BEGIN_WHITESPACE because we want
      // to be sure never to come back to this state later.
      sBegin() {
        if (this.chunk.charCodeAt(0) === 65279) {
          this.i++;
          this.column++;
        }
        this.state = S_BEGIN_WHITESPACE;
      }
      sBeginWhitespace() {
        const iBefore = this.i;
        const c = this.skipSpaces();
        if (this.prevI !== iBefore) {
          this.xmlDeclPossible = false;
        }
        switch (c) {
          case LESS:
            this.state = S_OPEN_WAKA;
            if (this.text.length !== 0) {
              throw new Error("no-empty text at start");
            }
            break;
          case EOC:
            break;
          default:
            this.unget();
            this.state = S_TEXT;
            this.xmlDeclPossible = false;
        }
      }
      sDoctype() {
        var _a;
        const c = this.captureTo(DOCTYPE_TERMINATOR);
        switch (c) {
          case GREATER: {
            (_a = this.doctypeHandler) === null || _a === void 0 ? void 0 : _a.call(this, this.text);
            this.text = "";
            this.state = S_TEXT;
            this.doctype = true;
            break;
          }
          case EOC:
            break;
          default:
            this.text += String.fromCodePoint(c);
            if (c === OPEN_BRACKET) {
              this.state = S_DTD;
            } else if (isQuote(c)) {
              this.state = S_DOCTYPE_QUOTE;
              this.q = c;
            }
        }
      }
      sDoctypeQuote() {
        const q = this.q;
        if (this.captureToChar(q)) {
          this.text += String.fromCodePoint(q);
          this.q = null;
          this.state = S_DOCTYPE;
        }
      }
      sDTD() {
        const c = this.captureTo(DTD_TERMINATOR);
        if (c === EOC) {
          return;
        }
        this.text += String.fromCodePoint(c);
        if (c === CLOSE_BRACKET) {
          this.state = S_DOCTYPE;
        } else if (c === LESS) {
          this.state = S_DTD_OPEN_WAKA;
        } else if (isQuote(c)) {
          this.state = S_DTD_QUOTED;
          this.q = c;
        }
      }
      sDTDQuoted() {
        const q = this.q;
        if (this.captureToChar(q)) {
          this.text += String.fromCodePoint(q);
          this.state = S_DTD;
          this.q = null;
        }
      }
      sDTDOpenWaka() {
        const c = this.getCodeNorm();
        this.text += String.fromCodePoint(c);
        switch (c) {
          case BANG:
            this.state = S_DTD_OPEN_WAKA_BANG;
            this.openWakaBang = "";
            break;
          case QUESTION:
            this.state = S_DTD_PI;
            break;
          default:
            this.state = S_DTD;
        }
      }
      sDTDOpenWakaBang() {
        const char = String.fromCodePoint(this.getCodeNorm());
        const owb = this.openWakaBang += char;
        this.text += char;
        if (owb !== "-") {
          this.state = owb === "--" ? S_DTD_COMMENT : S_DTD;
          this.openWakaBang = "";
        }
      }
      sDTDComment() {
        if (this.captureToChar(MINUS)) {
          this.text += "-";
          this.state = S_DTD_COMMENT_ENDING;
        }
      }
      sDTDCommentEnding() {
        const c = this.getCodeNorm();
        this.text += String.fromCodePoint(c);
        this.state = c === MINUS ? S_DTD_COMMENT_ENDED : S_DTD_COMMENT;
      }
      sDTDCommentEnded() {
        const c = this.getCodeNorm();
        this.text += String.fromCodePoint(c);
        if (c === GREATER) {
          this.state = S_DTD;
        } else {
          this.fail("malformed comment.");
          this.state = S_DTD_COMMENT;
        }
      }
      sDTDPI() {
        if (this.captureToChar(QUESTION)) {
          this.text += "?";
          this.state = S_DTD_PI_ENDING;
        }
      }
      sDTDPIEnding() {
        const c = this.getCodeNorm();
        this.text += String.fromCodePoint(c);
        if (c === GREATER) {
          this.state = S_DTD;
        }
      }
      sText() {
        if (this.tags.length !== 0) {
          this.handleTextInRoot();
        } else {
          this.handleTextOutsideRoot();
        }
      }
      sEntity() {
        let { i: start } = this;
        const { chunk } = this;
        loop:
          while (true) {
            switch (this.getCode()) {
              case NL_LIKE:
                this.entity += `${chunk.slice(start, this.prevI)}
`;
                start = this.i;
                break;
              case SEMICOLON: {
                const { entityReturnState } = this;
                const entity = this.entity + chunk.slice(start, this.prevI);
                this.state = entityReturnState;
                let parsed;
                if (entity === "") {
                  this.fail("empty entity name.");
                  parsed = "&;";
                } else {
                  parsed = this.parseEntity(entity);
                  this.entity = "";
                }
                if (entityReturnState !== S_TEXT || this.textHandler !== void 0) {
                  this.text += parsed;
                }
                break loop;
              }
              case EOC:
                this.entity += chunk.slice(start);
                break loop;
              default:
            }
          }
      }
      sOpenWaka() {
        const c = this.getCode();
        if (isNameStartChar(c)) {
          this.state = S_OPEN_TAG;
          this.unget();
          this.xmlDeclPossible = false;
        } else {
          switch (c) {
            case FORWARD_SLASH:
              this.state = S_CLOSE_TAG;
              this.xmlDeclPossible = false;
              break;
            case BANG:
              this.state = S_OPEN_WAKA_BANG;
              this.openWakaBang = "";
              this.xmlDeclPossible = false;
              break;
            case QUESTION:
              this.state = S_PI_FIRST_CHAR;
              break;
            default:
              this.fail("disallowed character in tag name");
              this.state = S_TEXT;
              this.xmlDeclPossible = false;
          }
        }
      }
      sOpenWakaBang() {
        this.openWakaBang += String.fromCodePoint(this.getCodeNorm());
        switch (this.openWakaBang) {
          case "[CDATA[":
            if (!this.sawRoot && !this.reportedTextBeforeRoot) {
              this.fail("text data outside of root node.");
              this.reportedTextBeforeRoot = true;
            }
            if (this.closedRoot && !this.reportedTextAfterRoot) {
              this.fail("text data outside of root node.");
              this.reportedTextAfterRoot = true;
            }
            this.state = S_CDATA;
            this.openWakaBang = "";
            break;
          case "--":
            this.state = S_COMMENT;
            this.openWakaBang = "";
            break;
          case "DOCTYPE":
            this.state = S_DOCTYPE;
            if (this.doctype || this.sawRoot) {
              this.fail("inappropriately located doctype declaration.");
            }
            this.openWakaBang = "";
            break;
          default:
            if (this.openWakaBang.length >= 7) {
              this.fail("incorrect syntax.");
            }
        }
      }
      sComment() {
        if (this.captureToChar(MINUS)) {
          this.state = S_COMMENT_ENDING;
        }
      }
      sCommentEnding() {
        var _a;
        const c = this.getCodeNorm();
        if (c === MINUS) {
          this.state = S_COMMENT_ENDED;
          (_a = this.commentHandler) === null || _a === void 0 ? void 0 : _a.call(this, this.text);
          this.text = "";
        } else {
          this.text += `-${String.fromCodePoint(c)}`;
          this.state = S_COMMENT;
        }
      }
      sCommentEnded() {
        const c = this.getCodeNorm();
        if (c !== GREATER) {
          this.fail("malformed comment.");
          this.text += `--${String.fromCodePoint(c)}`;
          this.state = S_COMMENT;
        } else {
          this.state = S_TEXT;
        }
      }
      sCData() {
        if (this.captureToChar(CLOSE_BRACKET)) {
          this.state = S_CDATA_ENDING;
        }
      }
      sCDataEnding() {
        const c = this.getCodeNorm();
        if (c === CLOSE_BRACKET) {
          this.state = S_CDATA_ENDING_2;
        } else {
          this.text += `]${String.fromCodePoint(c)}`;
          this.state = S_CDATA;
        }
      }
      sCDataEnding2() {
        var _a;
        const c = this.getCodeNorm();
        switch (c) {
          case GREATER: {
            (_a = this.cdataHandler) === null || _a === void 0 ? void 0 : _a.call(this, this.text);
            this.text = "";
            this.state = S_TEXT;
            break;
          }
          case CLOSE_BRACKET:
            this.text += "]";
            break;
          default:
            this.text += `]]${String.fromCodePoint(c)}`;
            this.state = S_CDATA;
        }
      }
      // We need this separate state to check the first character fo the pi target
      // with this.nameStartCheck which allows less characters than this.nameCheck.
      sPIFirstChar() {
        const c = this.getCodeNorm();
        if (this.nameStartCheck(c)) {
          this.piTarget += String.fromCodePoint(c);
          this.state = S_PI_REST;
        } else if (c === QUESTION || isS(c)) {
          this.fail("processing instruction without a target.");
          this.state = c === QUESTION ? S_PI_ENDING : S_PI_BODY;
        } else {
          this.fail("disallowed character in processing instruction name.");
          this.piTarget += String.fromCodePoint(c);
          this.state = S_PI_REST;
        }
      }
      sPIRest() {
        const { chunk, i: start } = this;
        while (true) {
          const c = this.getCodeNorm();
          if (c === EOC) {
            this.piTarget += chunk.slice(start);
            return;
          }
          if (!this.nameCheck(c)) {
            this.piTarget += chunk.slice(start, this.prevI);
            const isQuestion = c === QUESTION;
            if (isQuestion || isS(c)) {
              if (this.piTarget === "xml") {
                if (!this.xmlDeclPossible) {
                  this.fail("an XML declaration must be at the start of the document.");
                }
                this.state = isQuestion ? S_XML_DECL_ENDING : S_XML_DECL_NAME_START;
              } else {
                this.state = isQuestion ? S_PI_ENDING : S_PI_BODY;
              }
            } else {
              this.fail("disallowed character in processing instruction name.");
              this.piTarget += String.fromCodePoint(c);
            }
            break;
          }
        }
      }
      sPIBody() {
        if (this.text.length === 0) {
          const c = this.getCodeNorm();
          if (c === QUESTION) {
            this.state = S_PI_ENDING;
          } else if (!isS(c)) {
            this.text = String.fromCodePoint(c);
          }
        } else if (this.captureToChar(QUESTION)) {
          this.state = S_PI_ENDING;
        }
      }
      sPIEnding() {
        var _a;
        const c = this.getCodeNorm();
        if (c === GREATER) {
          const { piTarget } = this;
          if (piTarget.toLowerCase() === "xml") {
            this.fail("the XML declaration must appear at the start of the document.");
          }
          (_a = this.piHandler) === null || _a === void 0 ? void 0 : _a.call(this, {
            target: piTarget,
            body: this.text
          });
          this.piTarget = this.text = "";
          this.state = S_TEXT;
        } else if (c === QUESTION) {
          this.text += "?";
        } else {
          this.text += `?${String.fromCodePoint(c)}`;
          this.state = S_PI_BODY;
        }
        this.xmlDeclPossible = false;
      }
      sXMLDeclNameStart() {
        const c = this.skipSpaces();
        if (c === QUESTION) {
          this.state = S_XML_DECL_ENDING;
          return;
        }
        if (c !== EOC) {
          this.state = S_XML_DECL_NAME;
          this.name = String.fromCodePoint(c);
        }
      }
      sXMLDeclName() {
        const c = this.captureTo(XML_DECL_NAME_TERMINATOR);
        if (c === QUESTION) {
          this.state = S_XML_DECL_ENDING;
          this.name += this.text;
          this.text = "";
          this.fail("XML declaration is incomplete.");
          return;
        }
        if (!(isS(c) || c === EQUAL)) {
          return;
        }
        this.name += this.text;
        this.text = "";
        if (!this.xmlDeclExpects.includes(this.name)) {
          switch (this.name.length) {
            case 0:
              this.fail("did not expect any more name/value pairs.");
              break;
            case 1:
              this.fail(`expected the name ${this.xmlDeclExpects[0]}.`);
              break;
            default:
              this.fail(`expected one of ${this.xmlDeclExpects.join(", ")}`);
          }
        }
        this.state = c === EQUAL ? S_XML_DECL_VALUE_START : S_XML_DECL_EQ;
      }
      sXMLDeclEq() {
        const c = this.getCodeNorm();
        if (c === QUESTION) {
          this.state = S_XML_DECL_ENDING;
          this.fail("XML declaration is incomplete.");
          return;
        }
        if (isS(c)) {
          return;
        }
        if (c !== EQUAL) {
          this.fail("value required.");
        }
        this.state = S_XML_DECL_VALUE_START;
      }
      sXMLDeclValueStart() {
        const c = this.getCodeNorm();
        if (c === QUESTION) {
          this.state = S_XML_DECL_ENDING;
          this.fail("XML declaration is incomplete.");
          return;
        }
        if (isS(c)) {
          return;
        }
        if (!isQuote(c)) {
          this.fail("value must be quoted.");
          this.q = SPACE;
        } else {
          this.q = c;
        }
        this.state = S_XML_DECL_VALUE;
      }
      sXMLDeclValue() {
        const c = this.captureTo([this.q, QUESTION]);
        if (c === QUESTION) {
          this.state = S_XML_DECL_ENDING;
          this.text = "";
          this.fail("XML declaration is incomplete.");
          return;
        }
        if (c === EOC) {
          return;
        }
        const value = this.text;
        this.text = "";
        switch (this.name) {
          case "version": {
            this.xmlDeclExpects = ["encoding", "standalone"];
            const version = value;
            this.xmlDecl.version = version;
            if (!/^1\.[0-9]+$/.test(version)) {
              this.fail("version number must match /^1\\.[0-9]+$/.");
            } else if (!this.opt.forceXMLVersion) {
              this.setXMLVersion(version);
            }
            break;
          }
          case "encoding":
            if (!/^[A-Za-z][A-Za-z0-9._-]*$/.test(value)) {
              this.fail("encoding value must match /^[A-Za-z0-9][A-Za-z0-9._-]*$/.");
            }
            this.xmlDeclExpects = ["standalone"];
            this.xmlDecl.encoding = value;
            break;
          case "standalone":
            if (value !== "yes" && value !== "no") {
              this.fail('standalone value must match "yes" or "no".');
            }
            this.xmlDeclExpects = [];
            this.xmlDecl.standalone = value;
            break;
          default:
        }
        this.name = "";
        this.state = S_XML_DECL_SEPARATOR;
      }
      sXMLDeclSeparator() {
        const c = this.getCodeNorm();
        if (c === QUESTION) {
          this.state = S_XML_DECL_ENDING;
          return;
        }
        if (!isS(c)) {
          this.fail("whitespace required.");
          this.unget();
        }
        this.state = S_XML_DECL_NAME_START;
      }
      sXMLDeclEnding() {
        var _a;
        const c = this.getCodeNorm();
        if (c === GREATER) {
          if (this.piTarget !== "xml") {
            this.fail("processing instructions are not allowed before root.");
          } else if (this.name !== "version" && this.xmlDeclExpects.includes("version")) {
            this.fail("XML declaration must contain a version.");
          }
          (_a = this.xmldeclHandler) === null || _a === void 0 ? void 0 : _a.call(this, this.xmlDecl);
          this.name = "";
          this.piTarget = this.text = "";
          this.state = S_TEXT;
        } else {
          this.fail("The character ? is disallowed anywhere in XML declarations.");
        }
        this.xmlDeclPossible = false;
      }
      sOpenTag() {
        var _a;
        const c = this.captureNameChars();
        if (c === EOC) {
          return;
        }
        const tag = this.tag = {
          name: this.name,
          attributes: /* @__PURE__ */ Object.create(null)
        };
        this.name = "";
        if (this.xmlnsOpt) {
          this.topNS = tag.ns = /* @__PURE__ */ Object.create(null);
        }
        (_a = this.openTagStartHandler) === null || _a === void 0 ? void 0 : _a.call(this, tag);
        this.sawRoot = true;
        if (!this.fragmentOpt && this.closedRoot) {
          this.fail("documents may contain only one root.");
        }
        switch (c) {
          case GREATER:
            this.openTag();
            break;
          case FORWARD_SLASH:
            this.state = S_OPEN_TAG_SLASH;
            break;
          default:
            if (!isS(c)) {
              this.fail("disallowed character in tag name.");
            }
            this.state = S_ATTRIB;
        }
      }
      sOpenTagSlash() {
        if (this.getCode() === GREATER) {
          this.openSelfClosingTag();
        } else {
          this.fail("forward-slash in opening tag not followed by >.");
          this.state = S_ATTRIB;
        }
      }
      sAttrib() {
        const c = this.skipSpaces();
        if (c === EOC) {
          return;
        }
        if (isNameStartChar(c)) {
          this.unget();
          this.state = S_ATTRIB_NAME;
        } else if (c === GREATER) {
          this.openTag();
        } else if (c === FORWARD_SLASH) {
          this.state = S_OPEN_TAG_SLASH;
        } else {
          this.fail("disallowed character in attribute name.");
        }
      }
      sAttribName() {
        const c = this.captureNameChars();
        if (c === EQUAL) {
          this.state = S_ATTRIB_VALUE;
        } else if (isS(c)) {
          this.state = S_ATTRIB_NAME_SAW_WHITE;
        } else if (c === GREATER) {
          this.fail("attribute without value.");
          this.pushAttrib(this.name, this.name);
          this.name = this.text = "";
          this.openTag();
        } else if (c !== EOC) {
          this.fail("disallowed character in attribute name.");
        }
      }
      sAttribNameSawWhite() {
        const c = this.skipSpaces();
        switch (c) {
          case EOC:
            return;
          case EQUAL:
            this.state = S_ATTRIB_VALUE;
            break;
          default:
            this.fail("attribute without value.");
            this.text = "";
            this.name = "";
            if (c === GREATER) {
              this.openTag();
            } else if (isNameStartChar(c)) {
              this.unget();
              this.state = S_ATTRIB_NAME;
            } else {
              this.fail("disallowed character in attribute name.");
              this.state = S_ATTRIB;
            }
        }
      }
      sAttribValue() {
        const c = this.getCodeNorm();
        if (isQuote(c)) {
          this.q = c;
          this.state = S_ATTRIB_VALUE_QUOTED;
        } else if (!isS(c)) {
          this.fail("unquoted attribute value.");
          this.state = S_ATTRIB_VALUE_UNQUOTED;
          this.unget();
        }
      }
      sAttribValueQuoted() {
        const { q, chunk } = this;
        let { i: start } = this;
        while (true) {
          switch (this.getCode()) {
            case q:
              this.pushAttrib(this.name, this.text + chunk.slice(start, this.prevI));
              this.name = this.text = "";
              this.q = null;
              this.state = S_ATTRIB_VALUE_CLOSED;
              return;
            case AMP:
              this.text += chunk.slice(start, this.prevI);
              this.state = S_ENTITY;
              this.entityReturnState = S_ATTRIB_VALUE_QUOTED;
              return;
            case NL:
            case NL_LIKE:
            case TAB:
              this.text += `${chunk.slice(start, this.prevI)} `;
              start = this.i;
              break;
            case LESS:
              this.text += chunk.slice(start, this.prevI);
              this.fail("disallowed character.");
              return;
            case EOC:
              this.text += chunk.slice(start);
              return;
            default:
          }
        }
      }
      sAttribValueClosed() {
        const c = this.getCodeNorm();
        if (isS(c)) {
          this.state = S_ATTRIB;
        } else if (c === GREATER) {
          this.openTag();
        } else if (c === FORWARD_SLASH) {
          this.state = S_OPEN_TAG_SLASH;
        } else if (isNameStartChar(c)) {
          this.fail("no whitespace between attributes.");
          this.unget();
          this.state = S_ATTRIB_NAME;
        } else {
          this.fail("disallowed character in attribute name.");
        }
      }
      sAttribValueUnquoted() {
        const c = this.captureTo(ATTRIB_VALUE_UNQUOTED_TERMINATOR);
        switch (c) {
          case AMP:
            this.state = S_ENTITY;
            this.entityReturnState = S_ATTRIB_VALUE_UNQUOTED;
            break;
          case LESS:
            this.fail("disallowed character.");
            break;
          case EOC:
            break;
          default:
            if (this.text.includes("]]>")) {
              this.fail('the string "]]>" is disallowed in char data.');
            }
            this.pushAttrib(this.name, this.text);
            this.name = this.text = "";
            if (c === GREATER) {
              this.openTag();
            } else {
              this.state = S_ATTRIB;
            }
        }
      }
      sCloseTag() {
        const c = this.captureNameChars();
        if (c === GREATER) {
          this.closeTag();
        } else if (isS(c)) {
          this.state = S_CLOSE_TAG_SAW_WHITE;
        } else if (c !== EOC) {
          this.fail("disallowed character in closing tag.");
        }
      }
      sCloseTagSawWhite() {
        switch (this.skipSpaces()) {
          case GREATER:
            this.closeTag();
            break;
          case EOC:
            break;
          default:
            this.fail("disallowed character in closing tag.");
        }
      }
      // END OF STATE ENGINE METHODS
      handleTextInRoot() {
        let { i: start, forbiddenState } = this;
        const { chunk, textHandler: handler } = this;
        scanLoop:
          while (true) {
            switch (this.getCode()) {
              case LESS: {
                this.state = S_OPEN_WAKA;
                if (handler !== void 0) {
                  const { text: text2 } = this;
                  const slice = chunk.slice(start, this.prevI);
                  if (text2.length !== 0) {
                    handler(text2 + slice);
                    this.text = "";
                  } else if (slice.length !== 0) {
                    handler(slice);
                  }
                }
                forbiddenState = FORBIDDEN_START;
                break scanLoop;
              }
              case AMP:
                this.state = S_ENTITY;
                this.entityReturnState = S_TEXT;
                if (handler !== void 0) {
                  this.text += chunk.slice(start, this.prevI);
                }
                forbiddenState = FORBIDDEN_START;
                break scanLoop;
              case CLOSE_BRACKET:
                switch (forbiddenState) {
                  case FORBIDDEN_START:
                    forbiddenState = FORBIDDEN_BRACKET;
                    break;
                  case FORBIDDEN_BRACKET:
                    forbiddenState = FORBIDDEN_BRACKET_BRACKET;
                    break;
                  case FORBIDDEN_BRACKET_BRACKET:
                    break;
                  default:
                    throw new Error("impossible state");
                }
                break;
              case GREATER:
                if (forbiddenState === FORBIDDEN_BRACKET_BRACKET) {
                  this.fail('the string "]]>" is disallowed in char data.');
                }
                forbiddenState = FORBIDDEN_START;
                break;
              case NL_LIKE:
                if (handler !== void 0) {
                  this.text += `${chunk.slice(start, this.prevI)}
`;
                }
                start = this.i;
                forbiddenState = FORBIDDEN_START;
                break;
              case EOC:
                if (handler !== void 0) {
                  this.text += chunk.slice(start);
                }
                break scanLoop;
              default:
                forbiddenState = FORBIDDEN_START;
            }
          }
        this.forbiddenState = forbiddenState;
      }
      handleTextOutsideRoot() {
        let { i: start } = this;
        const { chunk, textHandler: handler } = this;
        let nonSpace = false;
        outRootLoop:
          while (true) {
            const code = this.getCode();
            switch (code) {
              case LESS: {
                this.state = S_OPEN_WAKA;
                if (handler !== void 0) {
                  const { text: text2 } = this;
                  const slice = chunk.slice(start, this.prevI);
                  if (text2.length !== 0) {
                    handler(text2 + slice);
                    this.text = "";
                  } else if (slice.length !== 0) {
                    handler(slice);
                  }
                }
                break outRootLoop;
              }
              case AMP:
                this.state = S_ENTITY;
                this.entityReturnState = S_TEXT;
                if (handler !== void 0) {
                  this.text += chunk.slice(start, this.prevI);
                }
                nonSpace = true;
                break outRootLoop;
              case NL_LIKE:
                if (handler !== void 0) {
                  this.text += `${chunk.slice(start, this.prevI)}
`;
                }
                start = this.i;
                break;
              case EOC:
                if (handler !== void 0) {
                  this.text += chunk.slice(start);
                }
                break outRootLoop;
              default:
                if (!isS(code)) {
                  nonSpace = true;
                }
            }
          }
        if (!nonSpace) {
          return;
        }
        if (!this.sawRoot && !this.reportedTextBeforeRoot) {
          this.fail("text data outside of root node.");
          this.reportedTextBeforeRoot = true;
        }
        if (this.closedRoot && !this.reportedTextAfterRoot) {
          this.fail("text data outside of root node.");
          this.reportedTextAfterRoot = true;
        }
      }
      pushAttribNS(name, value) {
        var _a;
        const { prefix, local } = this.qname(name);
        const attr = { name, prefix, local, value };
        this.attribList.push(attr);
        (_a = this.attributeHandler) === null || _a === void 0 ? void 0 : _a.call(this, attr);
        if (prefix === "xmlns") {
          const trimmed = value.trim();
          if (this.currentXMLVersion === "1.0" && trimmed === "") {
            this.fail("invalid attempt to undefine prefix in XML 1.0");
          }
          this.topNS[local] = trimmed;
          nsPairCheck(this, local, trimmed);
        } else if (name === "xmlns") {
          const trimmed = value.trim();
          this.topNS[""] = trimmed;
          nsPairCheck(this, "", trimmed);
        }
      }
      pushAttribPlain(name, value) {
        var _a;
        const attr = { name, value };
        this.attribList.push(attr);
        (_a = this.attributeHandler) === null || _a === void 0 ? void 0 : _a.call(this, attr);
      }
      /**
       * End parsing. This performs final well-formedness checks and resets the
       * parser to a clean state.
       *
       * @returns this
       */
      end() {
        var _a, _b;
        if (!this.sawRoot) {
          this.fail("document must contain a root element.");
        }
        const { tags } = this;
        while (tags.length > 0) {
          const tag = tags.pop();
          this.fail(`unclosed tag: ${tag.name}`);
        }
        if (this.state !== S_BEGIN && this.state !== S_TEXT) {
          this.fail("unexpected end.");
        }
        const { text: text2 } = this;
        if (text2.length !== 0) {
          (_a = this.textHandler) === null || _a === void 0 ? void 0 : _a.call(this, text2);
          this.text = "";
        }
        this._closed = true;
        (_b = this.endHandler) === null || _b === void 0 ? void 0 : _b.call(this);
        this._init();
        return this;
      }
      /**
       * Resolve a namespace prefix.
       *
       * @param prefix The prefix to resolve.
       *
       * @returns The namespace URI or ``undefined`` if the prefix is not defined.
       */
      resolve(prefix) {
        var _a, _b;
        let uri = this.topNS[prefix];
        if (uri !== void 0) {
          return uri;
        }
        const { tags } = this;
        for (let index = tags.length - 1; index >= 0; index--) {
          uri = tags[index].ns[prefix];
          if (uri !== void 0) {
            return uri;
          }
        }
        uri = this.ns[prefix];
        if (uri !== void 0) {
          return uri;
        }
        return (_b = (_a = this.opt).resolvePrefix) === null || _b === void 0 ? void 0 : _b.call(_a, prefix);
      }
      /**
       * Parse a qname into its prefix and local name parts.
       *
       * @param name The name to parse
       *
       * @returns
       */
      qname(name) {
        const colon = name.indexOf(":");
        if (colon === -1) {
          return { prefix: "", local: name };
        }
        const local = name.slice(colon + 1);
        const prefix = name.slice(0, colon);
        if (prefix === "" || local === "" || local.includes(":")) {
          this.fail(`malformed name: ${name}.`);
        }
        return { prefix, local };
      }
      processAttribsNS() {
        var _a;
        const { attribList } = this;
        const tag = this.tag;
        {
          const { prefix, local } = this.qname(tag.name);
          tag.prefix = prefix;
          tag.local = local;
          const uri = tag.uri = (_a = this.resolve(prefix)) !== null && _a !== void 0 ? _a : "";
          if (prefix !== "") {
            if (prefix === "xmlns") {
              this.fail('tags may not have "xmlns" as prefix.');
            }
            if (uri === "") {
              this.fail(`unbound namespace prefix: ${JSON.stringify(prefix)}.`);
              tag.uri = prefix;
            }
          }
        }
        if (attribList.length === 0) {
          return;
        }
        const { attributes } = tag;
        const seen = /* @__PURE__ */ new Set();
        for (const attr of attribList) {
          const { name, prefix, local } = attr;
          let uri;
          let eqname;
          if (prefix === "") {
            uri = name === "xmlns" ? XMLNS_NAMESPACE : "";
            eqname = name;
          } else {
            uri = this.resolve(prefix);
            if (uri === void 0) {
              this.fail(`unbound namespace prefix: ${JSON.stringify(prefix)}.`);
              uri = prefix;
            }
            eqname = `{${uri}}${local}`;
          }
          if (seen.has(eqname)) {
            this.fail(`duplicate attribute: ${eqname}.`);
          }
          seen.add(eqname);
          attr.uri = uri;
          attributes[name] = attr;
        }
        this.attribList = [];
      }
      processAttribsPlain() {
        const { attribList } = this;
        const attributes = this.tag.attributes;
        for (const { name, value } of attribList) {
          if (attributes[name] !== void 0) {
            this.fail(`duplicate attribute: ${name}.`);
          }
          attributes[name] = value;
        }
        this.attribList = [];
      }
      /**
       * Handle a complete open tag. This parser code calls this once it has seen
       * the whole tag. This method checks for well-formeness and then emits
       * ``onopentag``.
       */
      openTag() {
        var _a;
        this.processAttribs();
        const { tags } = this;
        const tag = this.tag;
        tag.isSelfClosing = false;
        (_a = this.openTagHandler) === null || _a === void 0 ? void 0 : _a.call(this, tag);
        tags.push(tag);
        this.state = S_TEXT;
        this.name = "";
      }
      /**
       * Handle a complete self-closing tag. This parser code calls this once it has
       * seen the whole tag. This method checks for well-formeness and then emits
       * ``onopentag`` and ``onclosetag``.
       */
      openSelfClosingTag() {
        var _a, _b, _c;
        this.processAttribs();
        const { tags } = this;
        const tag = this.tag;
        tag.isSelfClosing = true;
        (_a = this.openTagHandler) === null || _a === void 0 ? void 0 : _a.call(this, tag);
        (_b = this.closeTagHandler) === null || _b === void 0 ? void 0 : _b.call(this, tag);
        const top = this.tag = (_c = tags[tags.length - 1]) !== null && _c !== void 0 ? _c : null;
        if (top === null) {
          this.closedRoot = true;
        }
        this.state = S_TEXT;
        this.name = "";
      }
      /**
       * Handle a complete close tag. This parser code calls this once it has seen
       * the whole tag. This method checks for well-formeness and then emits
       * ``onclosetag``.
       */
      closeTag() {
        const { tags, name } = this;
        this.state = S_TEXT;
        this.name = "";
        if (name === "") {
          this.fail("weird empty close tag.");
          this.text += "</>";
          return;
        }
        const handler = this.closeTagHandler;
        let l = tags.length;
        while (l-- > 0) {
          const tag = this.tag = tags.pop();
          this.topNS = tag.ns;
          handler === null || handler === void 0 ? void 0 : handler(tag);
          if (tag.name === name) {
            break;
          }
          this.fail("unexpected close tag.");
        }
        if (l === 0) {
          this.closedRoot = true;
        } else if (l < 0) {
          this.fail(`unmatched closing tag: ${name}.`);
          this.text += `</${name}>`;
        }
      }
      /**
       * Resolves an entity. Makes any necessary well-formedness checks.
       *
       * @param entity The entity to resolve.
       *
       * @returns The parsed entity.
       */
      parseEntity(entity) {
        if (entity[0] !== "#") {
          const defined = this.ENTITIES[entity];
          if (defined !== void 0) {
            return defined;
          }
          this.fail(this.isName(entity) ? "undefined entity." : "disallowed character in entity name.");
          return `&${entity};`;
        }
        let num = NaN;
        if (entity[1] === "x" && /^#x[0-9a-f]+$/i.test(entity)) {
          num = parseInt(entity.slice(2), 16);
        } else if (/^#[0-9]+$/.test(entity)) {
          num = parseInt(entity.slice(1), 10);
        }
        if (!this.isChar(num)) {
          this.fail("malformed character entity.");
          return `&${entity};`;
        }
        return String.fromCodePoint(num);
      }
    };
    exports.SaxesParser = SaxesParser2;
  }
});

// src/project/results/read.ts
import { posix as posix3 } from "node:path";

// src/project/results/assign.ts
import { basename } from "node:path";
var BENCHMARK_APP = /^WebTestBench_\d+$/;
function specFinder(batches, goldens) {
  const exact = new Set(goldens.map(({ spec }) => spec));
  const loose = new Map(goldens.map(({ spec }) => [nameKey(spec), spec]));
  const known = (name) => exact.has(name) ? name : loose.get(nameKey(name));
  const named = /* @__PURE__ */ new Map();
  const specNamedBy = (place) => {
    if (!named.has(place)) {
      const names = namesIn(place);
      named.set(place, names.map(known).find(Boolean) ?? names.find((name) => BENCHMARK_APP.test(name)));
    }
    return named.get(place);
  };
  const ownersOf = groupBy(
    goldens.flatMap(({ spec, items }) => items.map(({ id }) => ({ id, spec }))),
    ({ id }) => id
  );
  const filesAreNamed = batches.some(({ path }) => specNamedBy(path));
  return ({ spec, containers, check: { pin } }, path) => {
    if (spec !== void 0) return known(spec) ?? spec;
    const byName = [...containers ?? [], path].map(specNamedBy).find(Boolean);
    if (byName) return byName;
    const [only, another] = typeof pin === "string" && ownersOf.get(pin) || goldens;
    if (only && !another && (containers || !filesAreNamed)) return only.spec;
    return ownName(containers?.[0] ?? path);
  };
}
function namesIn(place) {
  const [file = "", ...folders] = place.replace(/@\S+/g, "").split(/[/\\]| › /).reverse();
  const parts = file.split(".");
  const stems = parts.map((_part, count) => parts.slice(0, parts.length - count).join("."));
  const plain = parts.map((part) => part.replace(/^tests?[-_]?|[-_ ]?(tests?|spec|e2e|results?)$/gi, ""));
  return [...stems, ...parts, ...plain, ...folders].filter(Boolean);
}
function ownName(place) {
  const path = place.replaceAll("\\", "/");
  const folder = /([^/]+)\/(?:result|result_extracted|checklist)\.md$/.exec(path)?.[1];
  return folder ?? (basename(path).replace(/(\.(spec|test|cy))?\.([cm]?[jt]sx?|py|jsonl?|xml|[ct]sv|md|txt)$/, "") || "results");
}
function checkPins(entries, golden) {
  const ids = golden?.items.map(({ id }) => id) ?? [];
  const known = new Set(ids);
  const { check, place } = entries.find(({ check: check2 }) => typeof check2.pin === "string" && !known.has(check2.pin)) ?? {};
  if (!golden || !place || typeof check?.pin !== "string") return;
  const advice = ids.length > 30 ? suggest(check.pin, ids) : `Its ids are ${ids.join(", ")}.`;
  throw new InputError(
    `${place()}: the check ${show(check.id)} is pinned to ${show(check.pin)}, which is not in ${golden.path}. ${advice}`
  );
}
function unplaced({ check, place }, goldens) {
  return new InputError(
    `${place()}: cannot tell which spec ${show(check.text)} belongs to: ${anyOf(goldens.map(({ spec }) => spec))}. Give it a "spec" or a @spec:NAME tag, or name its file after the spec.`
  );
}

// src/project/results/benchmark.ts
import { posix as posix2, resolve } from "node:path";

// src/project/results/markdown.ts
import { basename as basename2 } from "node:path";

// src/project/results/imported.ts
var TAG = /(?:[([](?=@\S+[)\]]))?@(golden|spec)[:=]\s?([^\s,;()[\]'"\p{Cc}]+)[)\]]?/giu;
var MAX_DETAIL_LENGTH = 2e3;
function importCheck({ id, spec, tags = [], ...check }, place) {
  const tagged = [check.text, ...tags].flatMap((text3) => [...text3.matchAll(TAG)]);
  const tag = (name) => {
    const values = [...new Set(tagged.filter(([, key]) => key?.toLowerCase() === name).map(([, , value]) => value))];
    if (values.length < 2) return values[0];
    throw new InputError(`${place()}: has several @${name} tags (${values.join(", ")}). A check can have one at most.`);
  };
  const text2 = oneLine(cleanText(check.text).replace(TAG, "")) || check.text;
  const pin = check.pin === void 0 ? pinOf(tag("golden")) : check.pin;
  const whole = { id: id ?? `t-${digest(text2).slice(0, 8)}`, ...check, text: text2, pin, observed: detail(check.observed) };
  const present = Object.entries(whole).filter(([, value]) => value !== void 0);
  return { check: Object.fromEntries(present), place, spec: spec ?? tag("spec") };
}
function importAll(path, items, importOne) {
  const counts = /* @__PURE__ */ new Map();
  return items.map((item) => {
    const entry = importOne(item);
    const count = (counts.get(entry.spec) ?? 0) + (entry.spec === void 0 && entry.check.pin ? 0 : 1);
    counts.set(entry.spec, count);
    if (count <= LIMITS.checks) return entry;
    const limit = LIMITS.checks.toLocaleString("en");
    throw new InputError(
      `${path}: has more checks for one spec than the limit of ${limit}. Split it into smaller ones.`
    );
  });
}
function pinOf(written) {
  return written && /^(none|null)$/i.test(written) ? null : written;
}
function detail(text2) {
  return text2 && clip(cleanText(text2).trim(), MAX_DETAIL_LENGTH);
}

// src/project/results/markdown-list.ts
var WORD = "(?:pass|fail)(?:ed)?|blocked|skipped";
var LABEL = "(action|expected|issue|actual|bug report)\\s*[:\uFF1A]";
var BULLET = /^\s*(?:[-*+•]|\d+[.)])(?:\s+|(?=\[))/;
var BOX = /^\[(?<box>[^[\]]{0,12})\](?![([])\s*(?<title>.*)$/;
var DETAIL = new RegExp(`^${LABEL}\\s*(.*)$`, "i");
var LEADING_SYMBOL = new RegExp(`^(?<mark>${VERDICT_SYMBOL})\\s*(?:(?:${WORD}) ?[:\uFF1A\u2013\u2014-] )?(?<title>.+)$`, "iu");
var MARKED = [
  LEADING_SYMBOL,
  new RegExp(`^(?<title>.+?)(?: ?[:\uFF1A\u2013\u2014-])? ?(?<mark>${VERDICT_SYMBOL})(?: ?(?:${WORD}))?$`, "iu"),
  new RegExp(`^(?<title>.+?) ?[:\uFF1A\u2013\u2014-] (?<mark>${VERDICT_SYMBOL}) ?(?<note>.+)$`, "iu"),
  new RegExp(`^(?<mark>${WORD})(?: ?[:\uFF1A]| [\u2013\u2014-]) ?(?<title>.+)$`, "i"),
  new RegExp(`^(?<title>.+?)(?:[:\uFF1A] ?| [\u2013\u2014-] | [([])(?<mark>${WORD})[)\\]]?$`, "i")
];
var NEW_ENTRY = new RegExp(`^\\s*(?:[-*+] +(?=\\[|${LABEL})|${VERDICT_SYMBOL}|${LABEL})`, "iu");
function listItems(blocks) {
  const items = [];
  const lists = [];
  let heading = "";
  let parent;
  for (const [at, token] of blocks.entries()) {
    if (token.type.endsWith("_list_open")) lists.push(token);
    if (token.type.endsWith("_list_close")) lists.pop();
    if (token.type === "heading_open") [heading, parent] = [blocks[at + 1]?.content ?? "", void 0];
    if (token.type !== "inline" || blocks[at - 1]?.type !== "paragraph_open") continue;
    for (const [index, { text: text2, line, bulleted }] of entriesIn(token).entries()) {
      const [, label, value = ""] = DETAIL.exec(text2) ?? [];
      const isItem = bulleted || index === 0 && blocks[at - 2]?.type === "list_item_open";
      const found = marksOf(text2);
      const marked = found.box !== void 0 || LEADING_SYMBOL.test(text2);
      if (label && parent) parent.item.details.set(label.toLowerCase(), value);
      else if (found.title && (isItem ? marked || found.verdict || lists.length <= (parent?.depth ?? Infinity) : LEADING_SYMBOL.test(text2))) {
        const item = {
          verdict: verdictOfHeading(heading),
          ...found,
          line,
          class: classOf(heading),
          list: lists.at(-1) ?? token
        };
        items.push(item);
        parent = { item, depth: Math.max(lists.length, 1) };
      }
    }
  }
  return items;
}
function entriesIn(paragraph) {
  const entries = [];
  const content = paragraph.content.replaceAll("**", "").replace(/<!--[\s\S]*?(?:-->|$)/g, (comment) => comment.replace(/.+/g, ""));
  for (const [index, text2] of content.split("\n").entries()) {
    if (index === 0 || NEW_ENTRY.test(text2)) entries.push({ lines: [], line: lineOf(paragraph) + index });
    entries.at(-1)?.lines.push(text2);
  }
  return entries.map(({ lines, line }) => {
    const text2 = unwrap(lines.join("\n"));
    return { text: text2.replace(BULLET, ""), line, bulleted: BULLET.test(text2) };
  });
}
function marksOf(text2) {
  const { box, title = text2, mark, note: note2 } = [BOX, ...MARKED].map((form) => form.exec(text2)).find(Boolean)?.groups ?? {};
  return {
    title,
    box: box?.trim(),
    ...mark && { verdict: verdictOf(mark) },
    details: new Map(note2 ? [["actual", note2]] : [])
  };
}
function verdictOfHeading(heading) {
  return verdictOf(
    /^\W*(passed|failed|failures|blocked|skipped)(?: (?:tests|checks|cases))?[\W\d]*$/i.exec(heading)?.[1]
  );
}

// src/schema/results.ts
var ResultsCheck = _Object_({
  id: optional(writtenId("Unique in the spec. By default it is derived from the text.")),
  spec: optional(text("The spec's name, where it differs from check to check.")),
  text: text("It says what was checked.", { minLength: 1 }),
  verdict: optional(
    oneOf(["pass", "fail", "blocked"], "Leave it out of every check for a checklist, which gets Coverage alone.")
  ),
  golden: optional(
    Unsafe({
      description: "Pins the match to a golden item's id, or with null to nothing. Without it the matcher decides.",
      type: ["string", "number", "null"]
    })
  ),
  class: optional(text("functionality, constraint, interaction or content.")),
  expected: optional(text("What a correct app does.")),
  observed: optional(text("What happened.")),
  steps: optional(_Array_(text(), { description: "How to reproduce it." }))
});
var ResultsFile = _Object_(
  {
    format: optional(Literal(1, { description: "The version of this file format." })),
    spec: optional(text("The spec's name.", { minLength: 1 })),
    checks: _Array_(ResultsCheck, { description: "It lists the checks, each with an id, a text and a verdict." })
  },
  {
    $id: "results.schema.json",
    title: "Results for Specgate",
    description: "What a tester found for one spec. A file holds one such object, a list of them, or one on each line. Other keys are ignored."
  }
);

// src/project/results/native.ts
var { note, ...OWN_NAMES } = FIELD_NAMES;
var HEADINGS = { ...OWN_NAMES, observed: [...OWN_NAMES.observed, ...note] };
var RUN = { ...ResultsFile, properties: { ...ResultsFile.properties, checks: { type: "array" } } };
var REPORTED_SPEC = _Object_({ name: String2(), checks: _Array_(_Object_({})) });
function nativeBatches(path, values) {
  const all = values.flatMap(entriesOf);
  const isLoose = ({ value }) => typeof value === "string" || isRecord(value) && !listKeyOf(value) && pick(value, HEADINGS.text) !== void 0;
  const runs = all.filter((entry) => !isLoose(entry));
  return [...runs.map(runEntries), listEntries(all.filter(isLoose))].map((entries) => ({ path, entries }));
}
function reportBatches(report) {
  return entriesOf(partOf(report, "specs")).map((spec) => {
    const { name } = validate(REPORTED_SPEC, spec);
    const checks = entriesOf(partOf(spec, "checks")).map((check) => {
      const { pin, notRun, ...fields } = check.value;
      return {
        ...check,
        value: { ...fields, golden: pin, ...notRun !== void 0 && { verdict: "blocked", observed: notRun } }
      };
    });
    return { path: report.path, entries: listEntries(checks, name) };
  });
}
function listKeyOf(run) {
  if ("checks" in run) return "checks";
  return ["tests", "results", "cases"].find(
    (key) => Array.isArray(run[key]) && run[key].some(isRecord) && !("verdict" in run)
  );
}
function runEntries(run) {
  checkFormat(run);
  checkTypos(run, ["spec", "checks"]);
  const key = isRecord(run.value) && listKeyOf(run.value);
  if (!isRecord(run.value) || !key) {
    throw new InputError(
      `${placeOf(run)}: found ${show(run.value)} with no "checks". Results look like {"spec": "\u2026", "checks": [{"id": "\u2026", "text": "\u2026", "verdict": "pass"}]}, or are a report of Playwright, Jest, Vitest or Specgate, or in CTRF.`
    );
  }
  const value = {
    checks: run.value[key],
    format: run.value.format === "1" ? 1 : run.value.format,
    spec: asLine(run.value.spec ?? void 0)
  };
  const { spec } = validate(RUN, { ...run, value });
  const entries = listEntries(entriesOf(partOf(run, key)), spec);
  if (verdictOf(pick(run.value, HEADINGS.verdict)) === "fail" && !entries.some(({ check }) => check.verdict) && entries.length > 0) {
    throw new InputError(
      `${placeOf(run)}: says that the run failed, but no check has a verdict. Give each a "verdict".`
    );
  }
  return entries;
}
function listEntries(checks, spec) {
  const entries = importAll(checks[0]?.path ?? "", checks, (check) => checkEntry(check, spec));
  for (const check of entries.some(({ check: check2 }) => check2.verdict) ? [] : checks) {
    const fields = isRecord(check.value) && !("verdict" in check.value) ? Object.entries(check.value) : [];
    const [key] = fields.find(looksLikeVerdict) ?? [];
    if (key === void 0) continue;
    throw new InputError(
      `${placeOf(check, key)}: the key ${show(key)} seems to hold a verdict. Give it as pass or fail under "verdict", or add "verdict": null if this is a checklist.`
    );
  }
  return entries;
}
function looksLikeVerdict([key, value]) {
  if (typeof value === "boolean") return /pass|fail|succe|error|ok$/i.test(key);
  return typeof value === "string" && /^(pass(ed)?|fail(ed|ure)?|success)$/i.test(value) && !/expect/i.test(key);
}
function checkEntry(entry, runSpec) {
  checkTypos(entry, ["verdict", "golden"]);
  const value = typeof entry.value === "string" ? { text: entry.value } : entry.value;
  const written = validate(
    ResultsCheck,
    { ...entry, value: isRecord(value) ? respell(value) : value },
    { name: "the check" }
  );
  const { id, spec = runSpec, text: text2, verdict = null, golden: pin, expected, observed, steps } = written;
  return importCheck(
    { id, spec, text: text2, verdict, pin, class: classOf(written.class), expected, observed, steps },
    () => placeOf(entry)
  );
}
function respell(record) {
  const field = (name) => [pick(record, HEADINGS[name])].find((value) => !isBlank(value));
  const verdict = field("verdict") ?? (typeof record.failed === "boolean" ? !record.failed : void 0);
  return {
    id: asLine(field("id")),
    spec: asLine(field("spec")),
    text: asLine(field("text")),
    verdict: verdictOf(verdict) ?? verdict,
    golden: record.golden === null ? null : asLine(field("golden")),
    class: field("class"),
    expected: field("expected"),
    observed: field("observed"),
    steps: typeof record.steps === "string" ? [record.steps] : record.steps ?? void 0
  };
}
function pick(record, names) {
  const [ours = ""] = names;
  if (ours in record) return record[ours];
  const keys = Object.keys(record);
  const spelled = keys.map(nameKey);
  const name = names.find((known) => spelled.includes(known));
  return name && record[keys[spelled.indexOf(name)] ?? ""];
}

// src/project/results/table.ts
function tableEntries(table) {
  checkNoVerdicts(table);
  let spec;
  return importAll(table.path, table.rows, (row) => {
    const fields = fieldsOf(table, row);
    spec = fields.spec ?? spec;
    const value = { ...fields, golden: pinOf(fields.golden) };
    return checkEntry({ path: table.path, value, lineOf: () => row.line }, spec);
  });
}
function checkNoVerdicts(table) {
  if (hasVerdicts(table)) return;
  const { path, header, rows } = table;
  const heading = header.cells.find(
    (name, at) => /^\W*fail(ed)?\W*$/i.test(name) || rows.filter(({ cells }) => verdictOf(cells[at])).length > rows.length / 2
  );
  if (heading === void 0) return;
  throw new InputError(
    `${path}:${header.line}: the column ${show(heading)} seems to hold verdicts. Give them as pass or fail under "verdict", or add an empty "verdict" column if this is a checklist.`
  );
}

// src/project/results/markdown.ts
var LABELLED = /^([A-Za-z]{0,12}[-_]?\d[\w.-]*)\s*[:：]\s*(.+)$/;
var WEBTESTBENCH_ID = /^(FT|CS|IX|CT)-\d+\s*:/;
function markdownBatch({ path, text: text2 }) {
  const file = { path, text: cleanText(text2) };
  const blocks = blocksOf(file);
  const items = listItems(blocks);
  const boxed = items.filter(({ box }) => box !== void 0);
  const title = `${basename2(path)} ${blocks[blocks.findIndex(({ type }) => type === "heading_open") + 1]?.content}`;
  const judged = /result|结果/i.test(title) && !/checklist/i.test(title) || items.some(({ box, details }) => box || details.has("bug report"));
  const entryOf = (item) => listEntry(item, `${path}:${item.line}`, judged);
  if (boxed.some((item) => WEBTESTBENCH_ID.test(item.title))) return { path, entries: boxed.map(entryOf) };
  const marked = items.some(({ verdict }) => verdict === "pass" || verdict === "fail");
  const markedLists = new Set(items.filter(({ verdict }) => marked && verdict).map(({ list }) => list));
  const listed = items.filter(({ box, list }) => box !== void 0 || markedLists.has(list)).map(entryOf);
  const tables = markdownTables(file, blocks, HEADINGS);
  const texts = new Set(listed.map(({ check }) => check.text));
  const rows = tables.filter(hasVerdicts).flatMap(tableEntries);
  const entries = [...listed, ...rows.filter(({ check }) => !texts.has(check.text))];
  if (entries.length > 0) return { path, entries };
  const checklist = [...items.filter(({ verdict }) => !verdict).map(entryOf), ...tables.flatMap(tableEntries)];
  return { path, entries: judged ? [] : checklist };
}
function linesBatch({ path, text: text2 }) {
  const lines = text2.split("\n").map((line) => /^\s*(#|$)/.test(line) || BULLET.test(line) ? line : `- ${line.trim()}`);
  return markdownBatch({ path, text: lines.join("\n") });
}
function listEntry({ title, box, verdict, details, class: itemClass }, place, judged) {
  const [, id, text2 = title] = LABELLED.exec(title) ?? [];
  const action = details.get("action");
  const observed = ["bug report", "issue", "actual"].flatMap((key) => details.get(key) || []).join("\n");
  return importCheck(
    {
      id,
      text: text2,
      verdict: judged && box !== void 0 ? verdictInBox(box, place) : verdict ?? null,
      class: itemClass,
      expected: details.get("expected"),
      observed: observed || void 0,
      steps: action ? [action] : void 0
    },
    () => place
  );
}
function verdictInBox(mark, place) {
  if (mark === "") return "fail";
  if (/^[-?~]$/.test(mark)) return "blocked";
  const verdict = /^x$/i.test(mark) ? "pass" : verdictOf(mark);
  if (verdict) return verdict;
  throw new InputError(`${place}: the box holds "${mark}". Use [x] for pass, [ ] for fail or [-] for blocked.`);
}

// src/project/results/tests.ts
import { posix, win32 } from "node:path";
var WORST_FIRST = ["fail", "pass", "blocked"];
function testsBatch(path, tests) {
  const merged = /* @__PURE__ */ new Map();
  const occurrences2 = /* @__PURE__ */ new Map();
  for (const test of tests) {
    const name = [...test.containers, test.title].join("\n");
    const here = `${test.environment}
${name}`;
    const occurrence = test.environment === void 0 ? 0 : occurrences2.get(here) ?? 0;
    occurrences2.set(here, occurrence + 1);
    const earlier = merged.get(`${occurrence}
${name}`);
    merged.set(`${occurrence}
${name}`, earlier ? worseOf(earlier, test) : test);
  }
  const scopes = /* @__PURE__ */ new Map();
  const entries = [...merged.values()].map(
    ({ title, containers, classname = containers[0], verdict, message, flaky, tags, place }) => {
      const reported = { id: "", text: oneLine(title) || "Unnamed test", verdict, observed: message || void 0 };
      const entry = importCheck(
        { ...reported, flaky: flaky && verdict === "pass" || void 0, tags: [...containers, ...tags] },
        place
      );
      entry.check.id = `t-${digest([classname?.replace(/.*[/\\]/, ""), entry.check.text, entry.check.pin]).slice(0, 8)}`;
      const scope = [entry.check.id, ...containers.map(portable)].join("\n");
      scopes.set(scope, (scopes.get(scope) ?? 0) + 1);
      return { ...entry, containers, scope: `${scope}
${scopes.get(scope)}` };
    }
  );
  return { path, entries };
}
function worseOf(a, b) {
  const worse = WORST_FIRST.indexOf(b.verdict) < WORST_FIRST.indexOf(a.verdict) ? b : a;
  return { ...worse, flaky: a.flaky || b.flaky, tags: [.../* @__PURE__ */ new Set([...a.tags, ...b.tags])] };
}
function portable(container) {
  const path = container.replaceAll("\\", "/");
  return win32.isAbsolute(path) ? posix.join(...path.split("/").slice(-2)) : path;
}
function playwrightVerdict(status) {
  if (status === "passed") return "pass";
  return status === "failed" || status === "timedOut" ? "fail" : "blocked";
}
function asTag(name, value) {
  const text2 = [value].flat().filter((part) => typeof part !== "object").join(",");
  return /^(golden|spec)$/i.test(name ?? "") ? `@${name}:${text2}` : text2;
}
var withAt = (tag) => tag.replace(/^@?/, "@");

// src/project/results/ctrf.ts
var maybeText = optional(nullable(text()));
var CtrfTest = _Object_({
  name: text(),
  status: oneOf(["passed", "failed", "skipped", "pending", "other"]),
  rawStatus: maybeText,
  suite: optional(Unsafe({ type: ["string", "array", "null"], items: text() })),
  filePath: maybeText,
  message: maybeText,
  flaky: optional(nullable(Boolean2())),
  tags: optional(nullable(_Array_(text()))),
  labels: optional(nullable(Record(text(), Unknown()))),
  browser: optional(Unknown()),
  device: optional(Unknown())
});
var Results = _Object_({ tests: _Array_(CtrfTest) });
function ctrfBatch(parsed) {
  const results = partOf(parsed, "results");
  const fromPlaywright = valueAt(results.value, ["tool", "name"]) === "playwright";
  const { tests } = validate(Results, results, { name: "results" });
  const testOf2 = (test, index) => {
    const suites = [test.suite ?? []].flat().flatMap((suite) => suite.split(" > "));
    const labels = Object.entries(test.labels ?? {}).map(([name, value]) => asTag(name, value));
    const annotations = entriesOf(partOf(results, "tests", index, "extra", "annotations")).map(
      ({ value }) => asTag(`${[valueAt(value, ["type"])].find((type) => typeof type === "string")}`, valueAt(value, ["description"]))
    );
    const file = fromPlaywright ? suites.findIndex((suite) => /\.[cm]?[jt]sx?$/.test(suite)) : -1;
    const raw = test.rawStatus ?? "";
    return {
      title: file < 0 ? test.name : [...suites.slice(file + 1), test.name].join(" \u203A "),
      containers: file < 0 ? [test.filePath ?? "", ...suites].filter(Boolean) : suites.slice(file),
      environment: file < 0 ? JSON.stringify([test.browser, test.device]) : void 0,
      verdict: fromPlaywright && raw ? playwrightVerdict(raw) : /^(xfail(ed)?|timedOut)$/i.test(raw) ? "fail" : verdictOf(test.status) ?? "blocked",
      message: test.message ?? void 0,
      flaky: test.flaky === true,
      tags: [...(test.tags ?? []).map(withAt), ...labels, ...annotations],
      place: () => placeOf(results, "tests", index)
    };
  };
  return testsBatch(parsed.path, tests.map(testOf2));
}

// src/project/results/jest.ts
var Assertion = _Object_({
  ancestorTitles: _Array_(text()),
  title: text(),
  status: text(),
  failureMessages: optional(nullable(_Array_(text()))),
  invocations: optional(Number())
});
var JestReport = _Object_({
  testResults: _Array_(_Object_({ name: text(), assertionResults: _Array_(Assertion) }))
});
function jestBatch(parsed) {
  const { testResults } = validate(JestReport, parsed);
  const tests = testResults.flatMap(
    ({ name, assertionResults }, file) => assertionResults.map(({ ancestorTitles, title, status, failureMessages, invocations = 1 }, index) => ({
      title: [...ancestorTitles, title].join(" > "),
      containers: [name, ...ancestorTitles],
      environment: file,
      verdict: verdictOf(status) ?? "blocked",
      message: failureMessages?.at(-1),
      flaky: invocations > 1 || Boolean(failureMessages?.length),
      tags: [],
      place: () => placeOf(parsed, "testResults", file, "assertionResults", index)
    }))
  );
  return testsBatch(parsed.path, tests);
}

// src/project/files/xml.ts
var import_saxes = __toESM(require_saxes(), 1);
var TOLERATED = /disallowed character\.|character entity|undefined entity|declaration must be at the start/;
function parseXml({ path, text: text2 }) {
  const parser = new import_saxes.SaxesParser();
  const document = { name: "", attributes: {}, children: [], text: "", line: 1 };
  const open = [document];
  const addText = (more) => {
    const element = open.at(-1);
    if (element && more.trim()) element.text += more;
  };
  parser.on("error", ({ message }) => {
    if (TOLERATED.test(message)) return;
    const found = clip(message.replace(/^[\d:]+ /, ""), 200).replace(/\.$/, "");
    throw new InputError(`${path}:${parser.line}: is not valid XML: ${found}. Was the file cut short?`);
  });
  parser.on("doctype", (doctype) => {
    if (doctype.includes("<!ENTITY"))
      throw new InputError(`${path}:${parser.line}: declares an XML entity. Remove the DOCTYPE.`);
  });
  parser.on("opentag", ({ name, attributes }) => {
    const element = { name: name.replace(/.*:/, ""), attributes, children: [], text: "", line: parser.line };
    open.at(-1)?.children.push(element);
    if (open.push(element) > LIMITS.nesting + 1) throw nestingError(path);
  });
  parser.on("closetag", () => open.pop());
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.write(text2).close();
  return document.children[0] ?? document;
}
function childrenNamed(element, name) {
  return element.children.filter((child) => child.name === name);
}

// src/project/results/junit.ts
var LAST_ATTEMPT_ONLY = /^(jest|vitest|mocha) tests$/i;
var PLAYWRIGHT_HEADER = /^\s*(?:\[.*?\] › )?[^\n›]*:\d+:\d+ › .*/;
function junitBatch(file) {
  const root = parseXml(file);
  if (!isSuite(root)) {
    throw new InputError(
      `${file.path}:1: the root element is <${root.name}>. JUnit XML has <testsuites> or <testsuite>.`
    );
  }
  const listsRetries = !LAST_ATTEMPT_ONLY.test(root.attributes.name ?? "");
  let environments = 0;
  const testsIn = (element, outer) => {
    const { file: path = "", name = "", hostname } = element.attributes;
    const names = element.name === "testsuite" ? [...outer.names, name] : outer.names;
    const suite = { files: [...outer.files, path], names, tags: [...outer.tags, ...tagsOf(element)], hostname };
    const environment = environments++;
    const testcases = childrenNamed(element, "testcase");
    checkClassSize(file, testcases);
    const own = testcases.map((testcase) => ({
      ...testOf(testcase, suite),
      environment,
      place: () => `${file.path}:${testcase.line}`
    }));
    let rootFile = "";
    const inner = element.children.filter(isSuite).flatMap((child) => {
      if (child.attributes.name === "Root Suite") rootFile = child.attributes.file ?? "";
      return testsIn(child, { ...suite, files: [...suite.files, rootFile] });
    });
    return [...listsRetries ? withoutRetries(own) : own, ...inner];
  };
  return testsBatch(file.path, testsIn(root, { files: [], names: [], tags: [] }));
}
function checkClassSize({ path, text: text2 }, testcases) {
  if (testcases.length <= LIMITS.checks || /@spec|"spec"/i.test(text2)) return;
  for (const tests of groupBy(testcases, ({ attributes }) => attributes.classname ?? "").values()) {
    checkCount(path, tests.length, LIMITS.checks, "checks for one spec");
  }
}
var isSuite = ({ name }) => name === "testsuite" || name === "testsuites";
function withoutRetries(attempts) {
  const tests = /* @__PURE__ */ new Map();
  for (const attempt of attempts) {
    const key = [...attempt.containers, attempt.title, ...attempt.tags.filter((tag) => tag.startsWith("@"))].join("\n");
    const earlier = tests.get(key);
    const recovered = earlier?.message !== void 0 && attempt.verdict === "pass";
    tests.set(key, recovered ? { ...attempt, flaky: true } : earlier ? worseOf(earlier, attempt) : attempt);
  }
  return [...tests.values()];
}
function testOf(testcase, suite) {
  const { name = "", classname = "", file = "" } = testcase.attributes;
  const [cause] = ["failure", "error", "skipped"].flatMap((kind) => childrenNamed(testcase, kind));
  const [header = ""] = PLAYWRIGHT_HEADER.exec(cause?.text ?? "") ?? [];
  const parts = [cause?.attributes.message ?? "", cause?.text.slice(header.length).trim() ?? ""];
  const title = name.startsWith(`[${suite.hostname}] `) ? name.slice(`[${suite.hostname}] `.length) : name;
  const isRetry = ({ name: kind, text: text2 }) => (
    // Without `includeRetries`, the only trace of Playwright's failed attempt is this attachment.
    /^flaky(Failure|Error)$/.test(kind) || kind === "system-out" && text2.includes("error-context.md]]")
  );
  return {
    title,
    classname: classname || void 0,
    containers: [...new Set(containersOf(title, classname, [file, ...suite.files], suite.names))].filter(Boolean),
    verdict: verdictOfCase(testcase, cause, header !== ""),
    message: cause && [...new Set(parts)].join("\n").trim(),
    flaky: testcase.children.some(isRetry),
    tags: [...suite.tags, ...tagsOf(testcase), header]
  };
}
function containersOf(title, classname, files, suites) {
  const describes = title.split(/ [›>] /).slice(0, -1);
  if (!classname || !title.endsWith(classname)) return [classname, ...files, ...suites, ...describes];
  if (title.startsWith(" ") || suites.some((suite) => title.startsWith(suite))) return [...files, ...suites];
  const words = title.split(" ", 5).slice(0, -1);
  const starts = words.map((_word, at) => words.slice(0, at + 1).join(" "));
  return [...files, ...title === classname ? starts : [], ...suites.map((suite) => suite.replace(/@\S+/g, ""))];
}
function verdictOfCase(testcase, cause, fromPlaywright) {
  const { type = "", message = "" } = cause?.attributes ?? {};
  if (cause?.name === "skipped") return type === "pytest.xfail" && !message.startsWith("[NOTRUN]") ? "fail" : "blocked";
  if (message.startsWith("[XPASS(strict)]")) return "pass";
  if (propertiesOf(testcase).some(({ attributes }) => attributes.name === "fail")) {
    return cause?.text.includes("Expected to fail, but passed") ? "pass" : "fail";
  }
  if (!cause) return verdictOf(testcase.attributes.status?.replace("disabled", "skipped")) ?? "pass";
  const timedOut = /time(d ?)?out/i.test(`${type} ${message}`) && !/^failed on (setup|teardown)/.test(message);
  return cause.name === "failure" || fromPlaywright || timedOut ? "fail" : "blocked";
}
function propertiesOf(element) {
  return childrenNamed(element, "properties").flatMap((list) => childrenNamed(list, "property"));
}
function tagsOf(element) {
  return propertiesOf(element).map(({ attributes, text: text2 }) => asTag(attributes.name, attributes.value || text2.trim()));
}

// src/project/results/playwright.ts
var listOf = (item) => optional(_Array_(item));
var Result = _Object_({
  status: optional(oneOf(["passed", "failed", "timedOut", "skipped", "interrupted"])),
  error: optional(_Object_({ message: optional(text()) }))
});
var Execution = _Object_({
  status: optional(Unknown()),
  annotations: listOf(_Object_({ type: optional(text()), description: optional(Unknown()) })),
  results: _Array_(Result)
});
var Spec = _Object_({ title: text(), tags: listOf(text()), tests: _Array_(Execution) });
var Suites = _Array_(Unsafe({ $ref: "#/definitions/suite" }));
var Report = _Object_(
  { suites: Suites },
  { definitions: { suite: _Object_({ title: text(), suites: optional(Suites), specs: listOf(Spec) }) } }
);
function playwrightBatch(parsed) {
  const testsIn = (suite, route, outer) => {
    const containers = [...outer, suite.title];
    const own = (suite.specs ?? []).flatMap(
      ({ title, tags = [], tests }, index) => tests.map(({ status, annotations = [], results }) => ({
        title: [...containers.slice(1), title].filter(Boolean).join(" \u203A "),
        containers,
        verdict: playwrightVerdict(results.at(-1)?.status),
        message: results.at(-1)?.error?.message,
        flaky: status === "flaky",
        tags: [...tags.map(withAt), ...annotations.map(({ type, description }) => asTag(type, description))],
        place: () => placeOf(parsed, ...route, "specs", index)
      }))
    );
    return [
      ...own,
      ...(suite.suites ?? []).flatMap((inner, index) => testsIn(inner, [...route, "suites", index], containers))
    ];
  };
  const { suites } = validate(Report, parsed);
  return testsBatch(
    parsed.path,
    suites.flatMap((suite, index) => testsIn(suite, ["suites", index], []))
  );
}

// src/project/results/parse.ts
function parseResults(file) {
  const batches = file.text.trim() ? batchesOf(file).filter(({ entries }) => entries.length > 0) : [];
  if (batches.length > 0) return batches;
  throw new InputError(
    `${file.path}: ${file.text.trim() ? "holds no checks" : "is empty, so it holds no checks"}, and cannot be scored. Check that the tester ran and finished writing it.`
  );
}
function batchesOf(file) {
  const { path, text: text2 } = file;
  const sheet = () => [{ path, entries: tableEntries(parseCsv(file, HEADINGS)) }];
  if (isCsv(path)) return sheet();
  if (isMarkdown(path)) return [markdownBatch(file)];
  if (/\.xml$/i.test(path) || /^\s*</.test(text2)) return [junitBatch(file)];
  if (/\.(jsonl?|ndjson)$/i.test(path) || /^\s*(\{|\[\s*["{])/.test(text2))
    return jsonBatches(path, parseJsonLines(file));
  if (/\S\t+\S/.test(text2)) return sheet();
  if (/\.txt$/i.test(path)) return [linesBatch(file)];
  throw new InputError(
    `${path}: is in no known format. Results are .json, .jsonl, .xml, .csv, .tsv, .md or .txt files.`
  );
}
function jsonBatches(path, values) {
  const [only] = values;
  if (only && values.length === 1 && isRecord(only.value) && !("checks" in only.value)) {
    if ("suites" in only.value) return [playwrightBatch(only)];
    if ("testResults" in only.value) return [jestBatch(only)];
    if ("specs" in only.value && "gate" in only.value)
      return reportBatches(only).map((batch) => ({ ...batch, fromReport: true }));
    if (valueAt(only.value, ["results", "tests"]) !== void 0) return [ctrfBatch(only)];
  }
  return nativeBatches(path, values);
}

// src/project/results/benchmark.ts
var APP_FILES = ["result_extracted.md", "result.md", "checklist.md"];
var MatchId = Unsafe({ type: ["string", "number", "null"] });
var Matches = _Object_({ source: optional(text()), matches: optional(_Array_(_Array_(MatchId))) });
var isAppFile = (path) => APP_FILES.includes(posix2.basename(path));
async function readAppFolders(paths, root, goldens) {
  const batches = [];
  const goldenOf = new Map(goldens.map((golden) => [golden.spec, golden]));
  const found = new Set(paths);
  for (const folder of new Set(paths.map((path) => posix2.dirname(path)))) {
    const present = APP_FILES.map((name) => posix2.join(folder, name)).filter((path) => found.has(path));
    const files = await Promise.all(present.map((path) => readText(path, { root })));
    const usable = files.filter((file) => markdownBatch(file).entries.length > 0);
    for (const batch of (usable.length > 0 ? usable : files).slice(0, 1).flatMap(parseResults)) {
      await adoptMatches(batch, root, goldenOf.get(posix2.basename(resolve(root, folder))));
      batches.push(batch);
    }
  }
  const checks = batches.flatMap(({ entries }) => entries.map(({ check }) => check));
  for (const check of checks.some(({ verdict }) => verdict) ? checks : []) {
    if (!check.verdict) Object.assign(check, { verdict: "blocked", observed: "The run left no result." });
  }
  return batches;
}
async function adoptMatches(batch, root, golden) {
  const path = posix2.join(posix2.dirname(batch.path), "score_match_ids.json");
  if (!golden || !await exists(resolve(root, path))) return;
  await checkLinks(root, path);
  const { source = "result", matches = [] } = validate(
    Matches,
    parseJson(await readText(path, { root }))
  );
  if (!posix2.basename(batch.path).startsWith(source) || matches.length === 0) return;
  const ids = new Set(golden.items.map(({ id }) => id));
  for (const { check } of batch.entries) {
    const named = matches.filter(([id]) => String(id) === check.id).map(([, item]) => String(item));
    if (check.pin === void 0 && named.length > 0) check.pin = named.find((item) => ids.has(item)) ?? null;
  }
}

// src/project/results/read.ts
async function readResults(paths, { root = ".", goldens = [] } = {}) {
  const inFolder = `**/{*.{json,jsonl,ndjson,xml,csv,tsv},${APP_FILES}}`;
  const search = { root, nouns: "results", inFolder, ignore: ["**/*.golden.*", "**/*.lock.*"] };
  const [files, appFiles] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  for (const given of paths) {
    const found = await findFiles(given, search);
    const ofApps = found.named ? [] : found.paths.filter(isAppFile);
    for (const path of ofApps.length > 0 ? ofApps : found.paths) (ofApps.length > 0 ? appFiles : files).add(path);
  }
  const batches = await readAppFolders([...appFiles].sort(), root, goldens);
  const parts = [batches];
  for (const path of [...files].filter((path2) => !appFiles.has(path2)).sort()) {
    parts.push(parseResults(await readText(path, { root, inspect: checkSize })));
  }
  return runsOf(withoutOwnOutputs(parts.flat(), paths), goldens);
}
function checkSize(path, bytes) {
  const markers = /\.xml$/i.test(path) ? ["<testcase"] : /\.json$/i.test(path) ? ['"verdict"', '"status"'] : ["\n"];
  for (const marker of markers)
    checkCount(path, occurrences(bytes, marker), LIMITS.results, marker === "\n" ? "lines" : "results");
}
function withoutOwnOutputs(batches, named) {
  const reports = new Set(batches.filter(({ fromReport }) => fromReport).map(({ path }) => path));
  const kept = batches.filter(
    ({ path }) => !(posix3.basename(path) === "junit.xml" && reports.has(posix3.join(path, "../report.json")))
  );
  const found = [...reports].find((path) => !named.includes(path));
  if (found === void 0 || kept.every(({ fromReport }) => fromReport)) return kept;
  throw new InputError(
    `${found}: is a Specgate report among other results. Name the results more narrowly, or move the report.`
  );
}
function runsOf(batches, goldens = []) {
  const specOf = specFinder(batches, goldens);
  const goldenOf = new Map(goldens.map((golden) => [golden.spec, golden]));
  const parts = batches.flatMap(
    ({ path, entries }) => [...groupBy(entries, (entry) => specOf(entry, path))].map(([spec, own]) => ({ spec, path, entries: own }))
  );
  const noneScored = !parts.some(({ spec }) => goldenOf.has(spec));
  for (const { spec, path, entries } of parts) {
    checkCount(path, entries.length, LIMITS.checks, "checks for one spec");
    const lost = entries.find((entry) => entry.spec === void 0 && (noneScored || entry.check.pin));
    if (lost && goldens.length > 0 && !goldenOf.has(spec)) throw unplaced(lost, goldens);
    checkPins(entries, goldenOf.get(spec));
  }
  return [...groupBy(parts, ({ spec }) => spec)].sort(([a], [b]) => a < b ? -1 : 1).map(([name, own]) => {
    separateNamesakes(own.flatMap(({ entries }) => entries));
    return combine(
      name,
      own.map(({ entries }) => distinct(entries))
    );
  });
}
function separateNamesakes(entries) {
  for (const namesakes of groupBy(entries, ({ check }) => check.id).values()) {
    if (namesakes.every(({ scope }) => scope === namesakes[0]?.scope)) continue;
    for (const entry of namesakes)
      entry.check = { ...entry.check, id: `${entry.check.id}-${digest(entry.scope ?? "").slice(0, 6)}` };
  }
}
function distinct(entries) {
  const seen = /* @__PURE__ */ new Map();
  for (const entry of entries) {
    const { id, text: text2 } = entry.check;
    const first = seen.get(id);
    if (first) {
      throw new InputError(
        `${entry.place()}: duplicate id ${show(id)} for ${show(text2)}, first used at ${first.place()}. Give each check its own id, and put a repeat in a file of its own.`
      );
    }
    seen.set(id, entry);
  }
  return entries.map(({ check }) => check);
}
function combine(name, parts) {
  const repeats = [];
  const judged = parts.some((checks) => checks.some(({ verdict }) => verdict));
  for (const checks of parts) {
    const joined = repeats.find((repeat2) => checks.every(({ id }) => !repeat2.has(id)));
    const repeat = joined ?? /* @__PURE__ */ new Map();
    if (!joined) repeats.push(repeat);
    for (const check of checks) {
      const open = judged && !check.verdict;
      repeat.set(check.id, open ? { observed: "No verdict was given.", ...check, verdict: "blocked" } : check);
    }
  }
  return combineRepeats(repeats.map((repeat) => ({ name, checks: [...repeat.values()] })));
}

export {
  readResults,
  runsOf
};
