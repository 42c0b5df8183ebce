import { asPart21 } from '../step/part21/step-file';
import { ifcReader } from './ifc-reader';

/** The commonest entities: a wall that is clipped and has an opening, a mapped B-rep, a style and a property. */
const RECORDS = `
#1=IFCCARTESIANPOINT((0.,0.5,0.25));#2=IFCDIRECTION((0.,0.,1.));#3=IFCDIRECTION((0.6,0.8,0.));
#4=IFCAXIS2PLACEMENT3D(#1,#2,#3);#5=IFCLOCALPLACEMENT($,#4);#6=IFCAXIS2PLACEMENT2D(#7,$);#7=IFCCARTESIANPOINT((0.5,0.));
#8=IFCRECTANGLEPROFILEDEF(.AREA.,$,#6,4.~,0.25);#9=IFCEXTRUDEDAREASOLID(#8,#4,#2,2.5);
#10=IFCDIRECTION((0.6,0.,0.8));#11=IFCCARTESIANPOINT((0.,0.,2.5));#12=IFCAXIS2PLACEMENT3D(#11,#10,$);#13=IFCPLANE(#12);
#14=IFCHALFSPACESOLID(#13,.F.);#15=IFCBOOLEANCLIPPINGRESULT(.DIFFERENCE.,#9,#14);
#16=IFCSHAPEREPRESENTATION($,'Body','Clipping',(#15));#17=IFCPRODUCTDEFINITIONSHAPE($,$,(#16));
#18=IFCWALL('A',$,'Wall',$,$,#5,#17,$);
#19=IFCCIRCLE(#6,0.3~);#20=IFCARBITRARYCLOSEDPROFILEDEF(.AREA.,$,#19);#21=IFCEXTRUDEDAREASOLID(#20,#4,#2,1.5);
#22=IFCSHAPEREPRESENTATION($,'Body','SweptSolid',(#21));#23=IFCPRODUCTDEFINITIONSHAPE($,$,(#22));
#24=IFCOPENINGELEMENT('B',$,'T\\X2\\00FC\\X0\\r',$,$,#5,#23,$);#25=IFCRELVOIDSELEMENT('C',$,$,$,#18,#24);
#26=IFCCARTESIANPOINT((1.~,-2.5E-1,0.));#27=IFCCARTESIANPOINT((1.,1.,0.5));#28=IFCPOLYLOOP((#1,#26,#27,#11));
#29=IFCFACEOUTERBOUND(#28,.T.);#30=IFCFACE((#29));#31=IFCPOLYLOOP((#1,#27,#26));#32=IFCFACEBOUND(#31,.F.);#33=IFCFACE((#32));
#34=IFCCLOSEDSHELL((${'#30,#33,'.repeat(20)}#30));#35=IFCFACETEDBREP(#34);#36=IFCSHAPEREPRESENTATION($,'Body','Brep',(#35,#21));
#37=IFCREPRESENTATIONMAP(#4,#36);#38=IFCCARTESIANTRANSFORMATIONOPERATOR3D($,$,#1,1.,$);#39=IFCMAPPEDITEM(#37,#38);
#40=IFCSHAPEREPRESENTATION($,'Body','MappedRepresentation',(#39));#41=IFCPRODUCTDEFINITIONSHAPE($,$,(#40));
#42=IFCDOOR('D',$,'Door',$,$,#5,#41,$,2.,1.);#43=IFCBUILDINGSTOREY('E',$,'Storey',$,$,#5,$,$,.ELEMENT.,0.);
#44=IFCRELCONTAINEDINSPATIALSTRUCTURE('F',$,$,$,(#18,#42),#43);#45=IFCCOLOURRGB($,0.5,0.5,0.5);
#46=IFCSURFACESTYLESHADING(#45,0.5);#47=IFCSURFACESTYLE($,.BOTH.,(#46));#48=IFCSTYLEDITEM(#35,(#47),$);
#49=IFCPROPERTYSINGLEVALUE('Name',$,IFCLABEL('Value'),$);#50=IFCPROPERTYSET('G',$,'Set',$,(#49));
#51=IFCRELDEFINESBYPROPERTIES('H',$,$,$,(#18,#42),#50);`;
const COPIES = 12;
const IDS_A_COPY = 100;

/** Reads a small model, so that the first real one meets optimised code. Each copy's sizes differ at the tildes. */
export async function rehearseIfc(): Promise<void> {
  const copies = Array.from({ length: COPIES }, (_, copy) =>
    RECORDS.replace(/#(\d+)/g, (_, id: string) => `#${Number(id) + copy * IDS_A_COPY}`).replaceAll(
      '~',
      `${copy}1`,
    ),
  );
  const absent = (): Promise<never> => Promise.reject(new Error('a rehearsal has no other files'));
  await ifcReader.read(asPart21('IFC4', ...copies), {
    fileName: '',
    readReference: absent,
    loadWasm: absent,
    progress: () => {},
  });
}
